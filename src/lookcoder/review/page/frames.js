/** Fetches frames in blocks, the most urgent first, and keeps those used last. */

/** @import {Frame} from "./types.js" */
import { getBytes } from "./api.js";

export const BLOCK = 8;
const KEPT_BLOCKS = 80;

export class FrameStore {
  /** @type {Map<number, Frame[]>} */
  #blocks = new Map();
  /** @type {number[]} */
  #wanted = [];
  #fetching = false;

  /**
   * @param {string} base
   * @param {() => void} onArrival
   * @param {(error: unknown) => void} onError
   */
  constructor(base, onArrival, onError) {
    this.base = base;
    this.onArrival = onArrival;
    this.onError = onError;
  }

  /**
   * @param {number} index
   * @returns {Frame | undefined}
   */
  get(index) {
    const number = Math.floor(index / BLOCK);
    const block = this.#blocks.get(number);
    if (block && this.#blocks.delete(number)) this.#blocks.set(number, block);
    return block?.[index % BLOCK];
  }

  /** @param {number[]} indices These replace what was wanted before, so scrubbing builds up no backlog. */
  async want(indices) {
    this.#wanted = indices.map((index) => Math.floor(index / BLOCK));
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      for (let number; (number = this.#wanted.find((n) => !this.#blocks.has(n))) !== undefined;) {
        this.#blocks.set(
          number,
          unpack(await getBytes(`${this.base}/frames?start=${number * BLOCK}&count=${BLOCK}`)),
        );
        for (const stale of [...this.#blocks.keys()].slice(0, -KEPT_BLOCKS)) this.#blocks.delete(stale);
        this.onArrival();
      }
    } catch (error) {
      this.onError(error);
    } finally {
      this.#fetching = false;
    }
  }
}

/**
 * @param {ArrayBuffer} bytes The length of a JSON header, the header, and the JPEGs.
 * @returns {Frame[]}
 */
function unpack(bytes) {
  let offset = 4 + new DataView(bytes).getUint32(0, true);
  /** @type {(Frame & {bytes: number})[]} */
  const header = JSON.parse(new TextDecoder().decode(bytes.slice(4, offset)));
  return header.map((frame) => {
    offset += frame.bytes;
    return { ...frame, jpeg: new Uint8Array(bytes, offset - frame.bytes, frame.bytes) };
  });
}
