/** The picture, the timeline and the keys that move through them: what reviewing and blind coding share. */

/** @import {Span} from "./types.js" */
/** @import {Command} from "./keys.js" */
/** @import {Clock} from "./clock.js" */
import { covers, minutes } from "./clock.js";
import { byId, faint, fill } from "./dom.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { paintTimeline } from "./timeline_paint.js";

const CONTEXT_S = 0.4;

export class Viewer {
  /** Called before each painting. */
  onPaint = () => {};
  #due = false;
  #closed = false;
  #followed = -1;

  /**
   * @param {string} base Where the frames are.
   * @param {Clock} clock
   * @param {{width: number, height: number}} size
   */
  constructor(base, clock, size) {
    const [repaint, speed] = [() => this.repaint(), byId("speed", HTMLSelectElement)];
    this.clock = clock;
    this.player = new Player(base, clock, repaint);
    this.stage = Object.assign(new Stage(byId("picture", HTMLCanvasElement), repaint), { size });
    this.timeline = new Timeline(
      byId("lanes", HTMLCanvasElement),
      clock,
      (frame) => this.player.seek(frame),
      repaint,
    );
    this.player.speed = Number(speed.value);
    speed.onchange = () => (this.player.speed = Number(speed.value));
    this.resizes = new ResizeObserver(repaint);
    this.resizes.observe(this.stage.canvas);
  }

  get playhead_s() {
    return this.clock.starts[this.player.frame];
  }

  close() {
    this.#closed = true;
    this.player.pause();
    this.resizes.disconnect();
  }

  repaint() {
    if (this.#due || this.#closed) return;
    this.stage.canvas.ariaBusy = "true";
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      if (!this.#closed) this.#paint();
    });
  }

  /** @param {Span} span Plays it, with a moment before and after. */
  replay(span) {
    this.player.seek(this.clock.frameAt(span.start_s - CONTEXT_S));
    this.player.play(this.clock.frameAt(span.stop_s + CONTEXT_S));
  }

  /** @type {(direction: number, far: boolean) => void} */
  step(direction, far) {
    const next = this.player.frame + direction;
    const second = this.clock.frameAt(this.playhead_s + direction);
    const further = direction > 0 ? Math.max(next, second) : Math.min(next, second);
    this.player.seek(far ? further : next);
  }

  toggle() {
    if (this.player.playing) return this.player.pause();
    if (this.player.frame === this.clock.count - 1) this.player.seek(0);
    this.player.play();
  }

  /** Goes to the first frame of the selected look, and from there to its last. */
  toEnds() {
    const span = this.timeline.selected ?? this.clock;
    const first = this.clock.firstFrame(span);
    this.player.seek(this.player.frame === first ? this.clock.lastFrame(span) : first);
  }

  #paint() {
    const { player, timeline, clock } = this;
    if (player.frame !== this.#followed) timeline.reveal(this.playhead_s);
    this.#followed = player.frame;
    this.onPaint();
    paintTimeline(timeline, player.frame);
    this.stage.paint(player);
    if (!player.shown) return;
    const { index } = player.shown;
    const time_s = clock.starts[index];
    const lost = timeline.unobserved.find(({ spans }) =>
      spans.some(([start_s, stop_s]) => covers({ start_s, stop_s }, time_s)),
    );
    const readout = byId("readout", HTMLElement);
    fill(
      readout,
      lost && faint(`${lost.reason} · `),
      minutes(time_s - clock.start_s, 3),
      faint(` · frame ${index}`),
    );
    readout.dataset.frame = String(index);
  }
}

/**
 * @param {() => Viewer} viewer
 * @returns {Command[]}
 */
export function moves(viewer) {
  /** @type {(direction: number, way: string) => Pick<Command, "help" | "repeats" | "run">} */
  const step = (direction, way) => ({
    help: `One frame ${way}; with Shift, one second`,
    repeats: true,
    run: (_, shift) => viewer().step(direction, shift),
  });
  /** @type {(factor: number, way: string) => Pick<Command, "help" | "repeats" | "run">} */
  const zoom = (factor, way) => ({
    help: `Zoom the timeline ${way}`,
    repeats: true,
    run: () => viewer().timeline.zoom(factor, viewer().playhead_s),
  });
  return [
    { keys: [" "], cap: "Space", name: "Play", help: "Play or pause", run: () => viewer().toggle() },
    { keys: ["arrowleft"], cap: "←", name: "", ...step(-1, "back") },
    { keys: ["arrowright"], cap: "→", name: "Frame", ...step(1, "on") },
    {
      keys: ["r"],
      cap: "R",
      name: "Replay",
      help: "Play the selected look, with a moment before and after",
      run: () => viewer().replay(viewer().timeline.selected ?? viewer().clock),
    },
    {
      keys: ["e"],
      cap: "E",
      name: "First/last",
      help: "Go to the look's first frame, then to its last",
      run: () => viewer().toEnds(),
    },
    {
      keys: ["f"],
      cap: "F",
      name: "Magnify",
      help: "Show the picture closer, or whole again",
      run: () => {
        viewer().stage.toggleMagnified();
        viewer().repaint();
      },
    },
    { keys: ["+", "="], cap: "+", name: "", ...zoom(0.5, "in") },
    { keys: ["-"], cap: "−", name: "Timeline", ...zoom(2, "out") },
  ];
}
