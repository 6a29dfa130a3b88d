/** The picture, with gaze and outlines. It also lets a panel ask for a point or a box in it. */

/** @import {Frame, Point} from "./types.js" */
/** @import {Player} from "./player.js" */
/** @typedef {{name: string, colour: string, lookedAt: boolean}} Outline */
import { clamp, drag, freshContext } from "./dom.js";

const MAGNIFIED_BY_KEY = 2.5;
const MOST_MAGNIFIED = 8;

export class Stage {
  size = { width: 1, height: 1 };
  /** @type {(track: number, time_s: number) => Outline | undefined} */
  outlineOf = () => undefined;
  /** @type {((from: Point, to: Point) => void) | null} Hears of clicks and drags, in the video's pixels. */
  onPoint = null;
  /** @type {[Point, Point] | null} A box that is being drawn. */
  box = null;
  /** @type {Point | null} A gaze offset that is being tried. */
  shift = null;

  magnification = 1;
  /** @type {Point} The middle of the magnified view, as shares of the picture. */
  #centre = [0.5, 0.5];
  /** @type {(frame: Frame) => Point | null} What a view magnified by key keeps in sight. */
  interest = (frame) => frame.gaze;
  #follows = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onChange
   */
  constructor(canvas, onChange) {
    this.canvas = canvas;
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.#magnifyAt(event);
      onChange();
    };
    canvas.onpointerdown = (press) => {
      const from = this.#inVideo(press);
      this.onPoint?.(from, from);
      drag(canvas, press, (event) => this.onPoint?.(from, this.#inVideo(event)));
    };
  }

  toggleMagnified() {
    this.#follows = this.magnification === 1;
    this.magnification = this.#follows ? MAGNIFIED_BY_KEY : 1;
  }

  /** @param {Player} player */
  paint({ shown, frame: playhead, playing, clock }) {
    const context = freshContext(this.canvas);
    this.canvas.ariaBusy = String(!playing && shown?.index !== playhead);
    this.canvas.classList.toggle("pointing", this.onPoint !== null);
    if (!shown) return;
    if (!shown.picture) {
      Object.assign(context, { fillStyle: "#9aa6b5", textAlign: "center" });
      context.fillText("There is no video at this frame.", this.canvas.clientWidth / 2, 40);
      context.textAlign = "start";
      return;
    }
    if (this.#follows) this.#keepInSight(this.interest(shown.frame));
    const { left, top, scale } = this.#fit();
    context.drawImage(shown.picture, left, top, this.size.width * scale, this.size.height * scale);
    /** @type {(point: Point) => Point} */
    const place = ([x, y]) => [left + x * scale, top + y * scale];
    const outlines = shown.frame.outlines.flatMap(({ track, points }) => {
      const outline = this.outlineOf(track, clock.starts[shown.index]);
      return outline ? [{ ...outline, corners: points.map(place) }] : [];
    });
    const [right, bottom] = place([this.size.width, this.size.height]);
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    for (const { corners, colour, lookedAt } of outlines) drawOutline(context, corners, colour, lookedAt);
    drawNames(context, outlines, [Math.max(left, 0), Math.max(top, 0)]);
    context.restore();
    const { gaze, recorded } = shown.frame;
    if (recorded) drawRing(context, place(recorded), 2, "#fff");
    if (gaze) drawRing(context, place(gaze), 12, "#ff4d40");
    if (gaze && this.shift)
      drawRing(context, place([gaze[0] + this.shift[0], gaze[1] + this.shift[1]]), 12, "#5fd3a5");
    if (this.box) {
      const [[x1, y1], [x2, y2]] = this.box.map(place);
      context.beginPath();
      context.rect(x1, y1, x2 - x1, y2 - y1);
      stroke(context, "#5fd3a5", 2.5);
    }
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const scale = Math.min(width / this.size.width, height / this.size.height) * this.magnification;
    /** @type {(room: number, length: number, middle: number) => number} */
    const edge = (room, length, middle) =>
      length <= room ? (room - length) / 2 : clamp(room / 2 - middle * length, room - length, 0);
    return {
      left: edge(width, this.size.width * scale, this.#centre[0]),
      top: edge(height, this.size.height * scale, this.#centre[1]),
      scale,
    };
  }

  /** @param {Point | null} point The view moves only when this strays, or every tremor would shake it. */
  #keepInSight(point) {
    if (!point) return;
    const reach = 0.15 / this.magnification;
    const [x, y] = [point[0] / this.size.width, point[1] / this.size.height];
    this.#centre = [
      clamp(this.#centre[0], x - reach, x + reach),
      clamp(this.#centre[1], y - reach, y + reach),
    ];
  }

  /** @param {WheelEvent} event What is under the pointer stays there. */
  #magnifyAt(event) {
    const [x, y] = this.#inVideo(event);
    this.magnification = clamp(this.magnification * 0.998 ** event.deltaY, 1, MOST_MAGNIFIED);
    this.#follows = false;
    const { scale } = this.#fit();
    this.#centre = [
      (x + (this.canvas.clientWidth / 2 - event.offsetX) / scale) / this.size.width,
      (y + (this.canvas.clientHeight / 2 - event.offsetY) / scale) / this.size.height,
    ];
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  #inVideo({ offsetX, offsetY }) {
    const { left, top, scale } = this.#fit();
    return [
      clamp((offsetX - left) / scale, 0, this.size.width),
      clamp((offsetY - top) / scale, 0, this.size.height),
    ];
  }
}

/** @type {(context: CanvasRenderingContext2D, corners: Point[], colour: string, bold: boolean) => void} */
function drawOutline(context, corners, colour, bold) {
  context.beginPath();
  for (const corner of corners) context.lineTo(...corner);
  context.closePath();
  stroke(context, colour, bold ? 3.5 : 1.2);
}

/**
 * Where names would overlap, what is looked at comes first.
 * @type {(context: CanvasRenderingContext2D, outlines: (Outline & {corners: Point[]})[], origin: Point) => void}
 */
function drawNames(context, outlines, [left, top]) {
  /** @type {{x: number, y: number, width: number}[]} */
  const drawn = [];
  Object.assign(context, { strokeStyle: "#000", lineWidth: 3, fillStyle: "#fff" });
  for (const { name, corners } of outlines.toSorted((a, b) => Number(b.lookedAt) - Number(a.lookedAt))) {
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [x, y] = [Math.max(Math.min(...xs), left + 3), Math.max(Math.min(...ys) - 11, top + 9)];
    const { width } = context.measureText(name);
    const taken = drawn.some(
      (other) => Math.abs(other.y - y) < 13 && x < other.x + other.width && other.x < x + width,
    );
    if (taken || Math.max(...xs) < left || Math.max(...ys) < top) continue;
    drawn.push({ x, y, width });
    context.strokeText(name, x, y);
    context.fillText(name, x, y);
  }
}

/** @type {(context: CanvasRenderingContext2D, centre: Point, radius: number, colour: string) => void} */
function drawRing(context, centre, radius, colour) {
  context.beginPath();
  context.arc(...centre, radius, 0, 2 * Math.PI);
  stroke(context, colour, 2.5);
}

/**
 * A dark edge keeps a line visible on any picture.
 * @type {(context: CanvasRenderingContext2D, colour: string, width: number) => void}
 */
function stroke(context, colour, width) {
  context.lineJoin = "round";
  Object.assign(context, { strokeStyle: "#0008", lineWidth: width + 2 }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
}
