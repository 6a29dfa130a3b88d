/** Frames and their real times. Nothing on the page assumes a frame rate. */

/** @import {Span} from "./types.js" */

/** Times are stored with six decimals. */
export const ROUNDING_S = 1e-5;

export class Clock {
  /** @param {ArrayBuffer} bytes When each frame starts, then when each ends. */
  constructor(bytes) {
    const times = new Float64Array(bytes);
    this.count = times.length / 2;
    this.starts = times.subarray(0, this.count);
    this.ends = times.subarray(this.count);
    this.start_s = this.starts[0];
    this.stop_s = this.ends[this.count - 1];
  }

  /** @param {number} time_s Returns the frame that shows at this time. */
  frameAt(time_s) {
    return Math.max(this.#startedBefore(time_s + ROUNDING_S) - 1, 0);
  }

  /** @param {Span} span */
  firstFrame(span) {
    return Math.min(this.#startedBefore(span.start_s - ROUNDING_S), this.count - 1);
  }

  /** @param {Span} span */
  lastFrame(span) {
    return Math.max(this.#startedBefore(span.stop_s - ROUNDING_S) - 1, 0);
  }

  /**
   * Returns the span from one frame to another, both included, in either order.
   * @type {(a: number, b: number) => Span}
   */
  span = (a, b) => ({ start_s: this.starts[Math.min(a, b)], stop_s: this.ends[Math.max(a, b)] });

  /** @param {number} time_s */
  #startedBefore(time_s) {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.starts[middle] < time_s) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** @type {(span: Span, time_s: number) => boolean} */
export const covers = (span, time_s) =>
  span.start_s <= time_s + ROUNDING_S && time_s + ROUNDING_S < span.stop_s;

/** @type {(time_s: number, digits?: number) => string} */
export function minutes(time_s, digits = 2) {
  const rounded = Number(time_s.toFixed(digits));
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(digits).padStart(digits ? digits + 3 : 2, "0")}`;
}

/** @param {Span} span */
export const describeSpan = (span) => `${minutes(span.start_s)} to ${minutes(span.stop_s)}`;
