/** Plays frames by their real times. */

/** @import {Frame} from "./types.js" */
/** @import {Clock} from "./clock.js" */
import { clamp, complain } from "./dom.js";
import { BLOCK, FrameStore } from "./frames.js";

const BLOCKS_AHEAD = 6;

export class Player {
  /** Where the playhead is. */
  frame = 0;
  /** @type {{index: number, frame: Frame, picture: ImageBitmap | null} | null} What is on show, which can lag behind. */
  shown = null;
  /** @type {number[]} Frames that will probably be asked for next. */
  upcoming = [];
  speed = 1;
  #animation = 0;
  #decoding = false;

  /**
   * @param {string} base
   * @param {Clock} clock
   * @param {() => void} onChange
   */
  constructor(base, clock, onChange) {
    this.clock = clock;
    this.onChange = onChange;
    this.store = new FrameStore(
      base,
      () => this.#show(),
      (error) => {
        this.pause();
        complain(error);
      },
    );
  }

  get playing() {
    return this.#animation !== 0;
  }

  /** @param {number} frame */
  seek(frame) {
    this.pause();
    this.#move(frame);
  }

  pause() {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
    this.onChange();
  }

  /** Plays up to a frame. Time stands still while frames are on their way, so nothing passes unseen. */
  play(until = this.clock.count - 1) {
    this.pause();
    let [time_s, before] = [this.clock.starts[this.frame], NaN];
    const tick = (/** @type {number} */ now) => {
      const next_s = time_s + (Math.min(now - before, 100) / 1000 || 0) * this.speed;
      let next = this.clock.frameAt(next_s);
      const inGap = next_s > this.clock.ends[next];
      next = Math.min(next + Number(inGap), until);
      before = now;
      if (this.store.get(next)) {
        time_s = inGap ? this.clock.starts[next] : next_s;
        if (next !== this.frame) this.#move(next);
      }
      if (this.frame >= until) this.pause();
      else this.#animation = requestAnimationFrame(tick);
    };
    this.#animation = requestAnimationFrame(tick);
    this.#move(this.frame);
  }

  /** @param {number} frame */
  #move(frame) {
    this.frame = clamp(frame, 0, this.clock.count - 1);
    const ahead = Array.from({ length: BLOCKS_AHEAD }, (_, block) => this.frame + block * BLOCK);
    const wanted = this.playing
      ? ahead
      : [ahead[0], ...this.upcoming, ahead[1], ahead[2], this.frame - BLOCK / 2];
    this.store.want(wanted.filter((index) => index >= 0 && index < this.clock.count));
    this.#show();
    this.onChange();
  }

  async #show() {
    const [index, frame] = [this.frame, this.store.get(this.frame)];
    if (this.#decoding || !frame || this.shown?.index === index) return;
    this.#decoding = true;
    const picture = frame.jpeg.length ? await createImageBitmap(new Blob([frame.jpeg])) : null;
    this.shown?.picture?.close();
    this.shown = { index, frame, picture };
    this.#decoding = false;
    this.onChange();
    this.#show();
  }
}
