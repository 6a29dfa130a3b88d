/** The timeline's layout, zoom and gestures. `timeline_paint.js` draws it. */

/** @import {Bar, Cue, Lane, Span, Unobserved} from "./types.js" */
/** @import {Clock} from "./clock.js" */
import { covers } from "./clock.js";
import { clamp, drag } from "./dom.js";

export const GUTTER = 132;
export const OVERVIEW = 14;
export const RULER = 34;
export const THIN_ROW = 18;
const MARGIN = 12;
const GRIP = 5;
const SHORTEST_VIEW_S = 0.5;

export class Timeline {
  /** @type {Lane[]} */
  lanes = [];
  /** @type {Cue[]} */
  cues = [];
  /** @type {Unobserved[]} */
  unobserved = [];
  /** @type {number | null} */
  threshold = null;
  /** @type {Bar | null} */
  selected = null;
  /** @type {(Span & {lane: number}) | null} A span marked by dragging along a lane. */
  range = null;
  /** @type {Span | null} The selected look, while one of its ends is being dragged. */
  trimmed = null;
  view = { start_s: 0, stop_s: 1 };
  /** @type {(bar: Bar) => void} */
  onSelect = () => {};
  /** @type {(span: Span) => void} */
  onTrim = () => {};

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Clock} clock
   * @param {(frame: number) => void} onSeek
   * @param {() => void} onChange
   */
  constructor(canvas, clock, onSeek, onChange) {
    this.canvas = canvas;
    this.clock = clock;
    this.onSeek = onSeek;
    this.onChange = onChange;
    this.show(clock.start_s, 30);
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => (canvas.style.cursor = this.#gripped(event) ? "ew-resize" : "");
    canvas.onwheel = (event) => this.#scroll(event);
  }

  get width() {
    return this.canvas.clientWidth - GUTTER - MARGIN;
  }

  get length_s() {
    return this.view.stop_s - this.view.start_s;
  }

  get laneHeight() {
    const tallest = this.lanes.some((lane) => lane.scores) ? 52 : 28;
    return Math.floor(clamp(126 / this.lanes.length, THIN_ROW, tallest));
  }

  /** @param {number} lane */
  top(lane) {
    return RULER + (this.cues.length ? THIN_ROW : 0) + lane * this.laneHeight;
  }

  /** @param {number} time_s */
  x(time_s) {
    return GUTTER + ((time_s - this.view.start_s) / this.length_s) * this.width;
  }

  /** @type {(start_s: number, length_s: number) => void} */
  show(start_s, length_s) {
    length_s = Math.min(length_s, this.clock.stop_s - this.clock.start_s);
    start_s = clamp(start_s, this.clock.start_s, this.clock.stop_s - length_s);
    this.view = { start_s, stop_s: start_s + length_s };
    this.onChange();
  }

  /** @type {(factor: number, fixed_s: number) => void} */
  zoom(factor, fixed_s) {
    const length_s = Math.max(this.length_s * factor, SHORTEST_VIEW_S);
    this.show(fixed_s - ((fixed_s - this.view.start_s) * length_s) / this.length_s, length_s);
  }

  /** @param {number} time_s */
  reveal(time_s) {
    if (!covers(this.view, time_s)) this.show(time_s - this.length_s / 4, this.length_s);
  }

  /** @param {MouseEvent} event */
  #time({ offsetX }) {
    return this.view.start_s + clamp((offsetX - GUTTER) / this.width, 0, 0.9999) * this.length_s;
  }

  /** @param {MouseEvent} event */
  #lane({ offsetY }) {
    return Math.floor((offsetY - this.top(0)) / this.laneHeight);
  }

  /**
   * @param {PointerEvent} event
   * @returns {"start" | "stop" | null} The end of the selected look that is under the pointer.
   */
  #gripped(event) {
    const bar = this.selected;
    if (!bar || !this.lanes[this.#lane(event)]?.bars.includes(bar)) return null;
    const [toStart, toStop] = [bar.start_s, bar.stop_s].map((time_s) =>
      Math.abs(this.x(time_s) - event.offsetX),
    );
    return Math.min(toStart, toStop) > GRIP ? null : toStart < toStop ? "start" : "stop";
  }

  /** @param {PointerEvent} press */
  #press(press) {
    if (press.button !== 0 || press.offsetX < GUTTER) return;
    const follow = (/** @type {(event: PointerEvent) => void} */ move) => {
      move(press);
      drag(this.canvas, press, move);
    };
    const [lane, grip] = [this.#lane(press), this.#gripped(press)];
    if (press.offsetY < OVERVIEW) follow((event) => this.#pan(event));
    else if (!this.lanes[lane]) follow((event) => this.#seek(event));
    else if (grip && this.selected) this.#trim(press, this.selected, grip);
    else this.#pick(press, lane);
  }

  /** @param {PointerEvent} event */
  #seek(event) {
    const frame = this.clock.frameAt(this.#time(event));
    this.onSeek(frame);
    return frame;
  }

  /** @param {PointerEvent} event */
  #pan({ offsetX }) {
    const { start_s, stop_s } = this.clock;
    this.show(
      start_s + ((offsetX - GUTTER) / this.width) * (stop_s - start_s) - this.length_s / 2,
      this.length_s,
    );
  }

  /** @type {(press: PointerEvent, lane: number) => void} */
  #pick(press, lane) {
    const near = (/** @type {Bar} */ bar) =>
      this.x(bar.start_s) - 2 <= press.offsetX && press.offsetX <= this.x(bar.stop_s) + 2;
    const { bars } = this.lanes[lane];
    const bar = bars.find((bar) => covers(bar, this.#time(press))) ?? bars.find(near);
    this.range = null;
    if (bar) this.onSelect(bar);
    const first = this.#seek(press);
    drag(this.canvas, press, (event) => {
      if (this.range || Math.abs(event.offsetX - press.offsetX) > GRIP) {
        this.range = { ...this.clock.span(first, this.#seek(event)), lane };
      }
    });
  }

  /** @type {(press: PointerEvent, bar: Bar, grip: "start" | "stop") => void} */
  #trim(press, bar, grip) {
    const fixed = grip === "start" ? this.clock.lastFrame(bar) : this.clock.firstFrame(bar);
    const move = (/** @type {PointerEvent} */ event) =>
      (this.trimmed = this.clock.span(fixed, this.#seek(event)));
    drag(this.canvas, press, move, () => {
      if (this.trimmed) this.onTrim(this.trimmed);
      this.trimmed = null;
    });
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    if (event.offsetX < GUTTER) return; // over the names, many lanes scroll as usual
    event.preventDefault();
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.show(
        this.view.start_s + ((event.deltaX || event.deltaY) / this.width) * this.length_s,
        this.length_s,
      );
    } else this.zoom(1.003 ** event.deltaY, this.#time(event));
  }
}
