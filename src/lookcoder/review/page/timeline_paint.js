/** Draws the timeline. */

/** @import {Bar, Lane, Span} from "./types.js" */
/** @import {Timeline} from "./timeline.js" */
/** @typedef {CanvasRenderingContext2D} Context */
import { minutes } from "./clock.js";
import { freshContext } from "./dom.js";
import { GUTTER, OVERVIEW, RULER, THIN_ROW } from "./timeline.js";

const [INK, FAINT, BAND, ACCENT] = ["#e8ecf1", "#9aa6b5", "#1d232b", "#56b4e9"];
const TICK_STEPS_S = [0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600];

/** @type {(timeline: Timeline, playhead: number) => void} */
export function paintTimeline(timeline, playhead) {
  const { lanes, clock, range } = timeline;
  const bottom = timeline.top(lanes.length) + (timeline.unobserved.length ? THIN_ROW : 0);
  timeline.canvas.style.height = `${bottom + 5}px`;
  const context = freshContext(timeline.canvas);
  names(context, timeline);
  overview(context, timeline, clock.starts[playhead]);
  context.save();
  context.beginPath();
  context.rect(GUTTER, OVERVIEW, timeline.width, bottom);
  context.clip();
  ruler(context, timeline);
  lanes.forEach((lane, number) => laneRow(context, timeline, lane, timeline.top(number)));
  cues(context, timeline, bottom);
  unobserved(context, timeline);
  if (range) {
    block(context, timeline, range, RULER, bottom - RULER, "#ffffff14");
    block(context, timeline, range, timeline.top(range.lane), timeline.laneHeight, "#ffffff40");
  }
  block(context, timeline, clock.span(playhead, playhead), OVERVIEW + 2, bottom, "#ff4d4050");
  context.fillStyle = "#ff4d40";
  context.fillRect(timeline.x(clock.starts[playhead]) - 0.5, OVERVIEW + 2, 1.5, bottom);
  context.restore();
}

/** @type {(timeline: Timeline, span: Span) => boolean} */
const inView = ({ view }, span) => span.stop_s >= view.start_s && span.start_s <= view.stop_s;

/** @type {(context: Context, timeline: Timeline, span: Span, y: number, height: number, colour: string) => void} */
function block(context, timeline, span, y, height, colour) {
  context.fillStyle = colour;
  context.fillRect(
    timeline.x(span.start_s),
    y,
    Math.max(timeline.x(span.stop_s) - timeline.x(span.start_s), 1),
    height,
  );
}

/** @type {(context: Context, text: string, x: number, y: number, room: number, colour: string) => void} */
function label(context, text, x, y, room, colour) {
  if (room < 12) return;
  while (text.length > 1 && context.measureText(text).width > room) text = `${text.slice(0, -2)}…`;
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

/** @type {(context: Context, timeline: Timeline) => void} */
function names(context, timeline) {
  /** @type {(text: string, y: number, colour: string) => void} */
  const name = (text, y, colour) => label(context, text, 30, y, GUTTER - 36, colour);
  timeline.lanes.forEach((lane, number) => {
    const y = timeline.top(number) + timeline.laneHeight / 2;
    if (number < 9) label(context, String(number + 1), 14, y, 16, ACCENT);
    name(lane.name, y, lane.dimmed ? FAINT : INK);
  });
  if (timeline.cues.length) name("cues", RULER + THIN_ROW / 2, FAINT);
  if (timeline.unobserved.length)
    name("unobserved", timeline.top(timeline.lanes.length) + THIN_ROW / 2, FAINT);
}

/**
 * The whole recording, with the part on show framed.
 * @type {(context: Context, timeline: Timeline, playhead_s: number) => void}
 */
function overview(context, { clock, lanes, view, width }, playhead_s) {
  const scale = width / (clock.stop_s - clock.start_s);
  /** @type {(span: Span) => [number, number, number, number]} */
  const box = (span) => [
    GUTTER + (span.start_s - clock.start_s) * scale,
    4,
    (span.stop_s - span.start_s) * scale,
    8,
  ];
  context.fillStyle = BAND;
  context.fillRect(...box(clock));
  for (const lane of lanes) {
    context.fillStyle = `${lane.colour}b0`;
    for (const bar of lane.bars) if (!bar.miss) context.fillRect(...box(bar));
  }
  Object.assign(context, { strokeStyle: FAINT, lineWidth: 1, fillStyle: "#ff4d40" });
  context.strokeRect(...box(view));
  context.fillRect(GUTTER + (playhead_s - clock.start_s) * scale - 1, 2, 2, 12);
}

/** @type {(context: Context, timeline: Timeline) => void} */
function ruler(context, timeline) {
  const { view, clock } = timeline;
  const step = TICK_STEPS_S.find((step) => (step / timeline.length_s) * timeline.width >= 70) ?? 7200;
  for (
    let tick = Math.floor((view.start_s - clock.start_s) / step);
    clock.start_s + tick * step < view.stop_s;
    tick++
  ) {
    const x = Math.round(timeline.x(clock.start_s + tick * step));
    context.fillStyle = FAINT;
    if (x + 40 < GUTTER + timeline.width)
      context.fillText(minutes(tick * step, step < 1 ? 1 : 0), x + 4, RULER - 9);
    context.fillRect(x, RULER - 10, 1, 10);
  }
}

/** @type {(context: Context, timeline: Timeline, lane: Lane, top: number) => void} */
function laneRow(context, timeline, lane, top) {
  const height = timeline.laneHeight;
  block(context, timeline, timeline.view, top + 1, height - 2, BAND);
  context.globalAlpha = lane.dimmed ? 0.35 : 1;
  const colour = lane.scores ? `${lane.colour}90` : lane.colour; // the score must show against it
  const numbered =
    lane.instance === undefined && lane.bars.some((bar) => bar.instance && bar.instance !== "1");
  for (const bar of lane.bars) {
    if (inView(timeline, bar)) lookBar(context, timeline, bar, colour, top + 2, height - 4, numbered);
  }
  if (lane.scores) scoreLine(context, timeline, lane.scores, top + 4, height - 8);
  context.globalAlpha = 1;
}

/** @type {(context: Context, timeline: Timeline, bar: Bar, colour: string, y: number, height: number, numbered: boolean) => void} */
function lookBar(context, timeline, bar, colour, y, height, numbered) {
  const selected = bar === timeline.selected;
  const span = (selected && timeline.trimmed) || bar;
  const [x, width] = [timeline.x(span.start_s), timeline.x(span.stop_s) - timeline.x(span.start_s)];
  context.fillStyle = bar.miss ? `${colour.slice(0, 7)}30` : colour;
  context.fillRect(x, y, Math.max(width - 1, 1), height);
  if (selected || (bar.miss && width > 3)) {
    context.setLineDash(bar.miss ? [4, 3] : []);
    Object.assign(context, { strokeStyle: selected ? "#fff" : colour, lineWidth: selected ? 2 : 1 });
    context.strokeRect(x, y, Math.max(width - 1, 1), height);
    context.setLineDash([]);
  }
  const text = `${bar.miss ? "? " : bar.review ? "✓ " : ""}${numbered ? bar.instance : ""}`;
  if (text) label(context, text, x + 4, y + Math.min(height / 2, 12), width - 6, "#fff");
}

/**
 * Each column of pixels shows the range of its frames' scores. Where the face is not seen there is no line.
 * @type {(context: Context, timeline: Timeline, scores: Float32Array, top: number, height: number) => void}
 */
function scoreLine(context, timeline, scores, top, height) {
  const { clock, view, threshold } = timeline;
  if (threshold !== null) block(context, timeline, view, top + (1 - threshold) * height, 1, "#ffffff38");
  context.beginPath();
  const last = Math.min(clock.lastFrame(view) + 1, clock.count - 1);
  for (let frame = clock.frameAt(view.start_s), joined = false; frame <= last;) {
    const x = timeline.x(clock.starts[frame]);
    const next_s = clock.starts[frame] + timeline.length_s / timeline.width;
    let [low, high] = [Infinity, -Infinity];
    do {
      if (scores[frame] < low) low = scores[frame];
      if (scores[frame] > high) high = scores[frame];
    } while (++frame <= last && clock.starts[frame] < next_s);
    if (low <= high) {
      context[joined ? "lineTo" : "moveTo"](x, top + (1 - low) * height);
      context.lineTo(x, top + (1 - high) * height);
    }
    joined = low <= high;
  }
  Object.assign(context, { strokeStyle: INK, lineWidth: 1 }).stroke();
}

/** @type {(context: Context, timeline: Timeline, bottom: number) => void} */
function cues(context, timeline, bottom) {
  timeline.cues.forEach((cue, number) => {
    const span = { start_s: cue.time_s, stop_s: cue.time_s + cue.duration_s };
    if (!inView(timeline, span)) return;
    block(context, timeline, span, RULER + 2, THIN_ROW - 4, "#f2c14e30");
    block(context, timeline, { ...span, stop_s: cue.time_s }, RULER + 2, bottom - RULER, "#f2c14ea0");
    const x = Math.max(timeline.x(cue.time_s), GUTTER) + 4;
    const room = timeline.x(timeline.cues[number + 1]?.time_s ?? Infinity) - x - 4;
    label(context, cue.name, x, RULER + THIN_ROW / 2, room, "#f2c14e");
  });
}

/** @type {(context: Context, timeline: Timeline) => void} */
function unobserved(context, timeline) {
  const top = timeline.top(timeline.lanes.length);
  for (const { reason, spans } of timeline.unobserved) {
    for (const [start_s, stop_s] of spans) {
      if (!inView(timeline, { start_s, stop_s })) continue;
      block(context, timeline, { start_s, stop_s }, top + 2, THIN_ROW - 4, "#556070");
      const x = Math.max(timeline.x(start_s), GUTTER) + 4;
      if (timeline.x(stop_s) - x > 40)
        label(context, reason, x, top + THIN_ROW / 2, timeline.x(stop_s) - x, INK);
    }
  }
}
