/** The keys that correct looks. */

/** @import {Look, Point} from "./types.js" */
/** @import {Command} from "./keys.js" */
/** @import {Review} from "./review.js" */
/** @typedef {{target: string, instance?: string}} Label */
import { ROUNDING_S, covers } from "./clock.js";
import { say } from "./dom.js";
import { DIGITS } from "./keys.js";
import { matches } from "./review.js";

const NEW_LOOK_S = 0.5;
const LONGEST_MERGED_GAP_S = 3;

/** @type {(review: Review, askLabel: () => void) => Command[]} */
export function lookCommands(review, askLabel) {
  /** @type {(keys: string[], name: string, help: string, run: Command["run"]) => Command} */
  const command = (keys, name, help, run) => ({ keys, cap: keys[0].toUpperCase(), name, help, run });
  const go = (/** @type {number} */ direction) => () => review.goTo(review.queue.neighbour(direction));
  const lanes = () => review.viewer.timeline.lanes;
  return [
    { ...command(["arrowup"], "Previous", "The look before in the queue", go(-1)), cap: "↑", repeats: true },
    { ...command(["arrowdown"], "Next", "The next look in the queue", go(1)), cap: "↓", repeats: true },
    command(["a", "enter"], "Accept", "It is a look, as it stands. Goes on to the next", () =>
      accept(review),
    ),
    command(["d", "delete", "backspace"], "Delete", "It is no look. Goes on to the next", () =>
      remove(review),
    ),
    {
      ...command(
        DIGITS,
        "Relabel as row",
        "Relabel the look as that row of the timeline, or add the marked span to it",
        (key) => {
          const lane = lanes()[Number(key) - 1];
          if (!lane) throw new Error(`The timeline has no row ${key}.`);
          return review.viewer.timeline.range ? add(review, lane) : relabel(review, lane);
        },
      ),
      cap: "1–9",
    },
    command(["l"], "Relabel", "Type or pick what was looked at", askLabel),
    command(["i"], "Start here", "Make this frame the look's first", () => trim(review, "start_s")),
    command(["o"], "End here", "Make this frame the look's last", () => trim(review, "stop_s")),
    command(["s"], "Split", "Start a second look at this frame", () => split(review)),
    command(["m"], "Merge", "Join the look with the next one in its row", () => merge(review)),
    command(["n"], "Add", "Add a look from this frame on, or over the marked span", () =>
      add(review, likeliest(review)),
    ),
    command(["z"], "Undo", "Take back the last edit", () => undo(review)),
  ];
}

/** @param {Review} review */
function selected({ selected }) {
  if (!selected) throw new Error("Select a look first: click one, or press ↓.");
  return selected;
}

/** @param {Review} review */
function moveOn(review) {
  const next = review.queue.nextOpen();
  if (next) review.goTo(next);
  else say(`✓ Every look is checked. The tables and report are in ${review.recording.folder}`, "good");
}

/** @param {Review} review */
async function accept(review) {
  const look = selected(review);
  if (!look.review) await review.editLooks(look.miss ? "add" : "accept", [look], [look]);
  moveOn(review);
}

/** @param {Review} review */
async function remove(review) {
  const look = selected(review);
  await review.editLooks(look.miss ? "dismiss" : "delete", [look], []);
  moveOn(review);
}

/** @type {(review: Review, label: Label) => Promise<void>} */
export async function relabel(review, { target, instance }) {
  const look = selected(review);
  if (matches({ target, instance }, look) && !look.miss) return say("The look has that label already.");
  await review.editLooks(look.miss ? "add" : "relabel", [look], [{ ...look, target, instance }]);
}

/** @type {(review: Review, end: "start_s" | "stop_s") => Promise<void>} */
function trim(review, end) {
  const [look, { clock, player }] = [selected(review), review.viewer];
  const trimmed = { ...look, [end]: clock.span(player.frame, player.frame)[end] };
  if (trimmed.stop_s - trimmed.start_s < ROUNDING_S) throw new Error("A look cannot end before it starts.");
  return review.editLooks(look.miss ? "add" : "trim", [look], [trimmed]);
}

/** @param {Review} review */
function split(review) {
  const [look, cut_s] = [selected(review), review.viewer.playhead_s];
  if (look.miss) throw new Error("A likely miss is no look yet. Accept it first.");
  if (!covers(look, cut_s) || cut_s < look.start_s + ROUNDING_S) {
    throw new Error("Go to the frame inside the look at which the second one starts.");
  }
  return review.editLooks(
    "split",
    [look],
    [
      { ...look, stop_s: cut_s },
      { ...look, start_s: cut_s },
    ],
  );
}

/** @param {Review} review */
function merge(review) {
  const look = selected(review);
  const lane = review.viewer.timeline.lanes.find((lane) => matches(lane, look)) ?? look;
  const next = review.looks.find(
    (other) => !other.miss && other.start_s > look.start_s && matches(lane, other),
  );
  if (!next || next.start_s - look.stop_s > LONGEST_MERGED_GAP_S) {
    throw new Error(
      `No look follows in this row within ${LONGEST_MERGED_GAP_S} s. Press O to lengthen this one.`,
    );
  }
  return review.editLooks("merge", [look, next], [{ ...look, stop_s: Math.max(look.stop_s, next.stop_s) }]);
}

/** @type {(review: Review, label: Label) => Promise<void>} */
async function add(review, { target, instance }) {
  const { clock, timeline, playhead_s } = review.viewer;
  const rivals = review.looks.filter(
    (x) => !x.miss && (review.recording.job === "looks" || x.instance === instance),
  );
  if (!timeline.range && rivals.some((look) => covers(look, playhead_s))) {
    throw new Error("There is a look at this frame already. Trim, split or relabel it instead.");
  }
  const free_s = rivals.find((look) => look.start_s > playhead_s)?.start_s ?? Infinity;
  const stop_s = Math.min(clock.ends[clock.frameAt(playhead_s + NEW_LOOK_S)], free_s);
  await review.editLooks("add", [], [{ start_s: playhead_s, stop_s, ...timeline.range, target, instance }]);
  say("✓ Added. Go to its last frame and press O", "good");
}

/** @type {(review: Review) => Label} The row that was marked, else what is nearest the gaze, else the row in hand. */
function likeliest({ viewer: { timeline, player }, recording, selected }) {
  if (timeline.range) return timeline.lanes[timeline.range.lane];
  const { gaze, outlines } = player.store.get(player.frame) ?? {};
  if (gaze && outlines?.length) {
    const [nearest] = outlines.toSorted((a, b) => distance(gaze, a.points) - distance(gaze, b.points));
    return recording.things[recording.track_things[nearest.track]];
  }
  const lanes = timeline.lanes.filter((lane) => !lane.dimmed);
  const lane = lanes.length === 1 ? lanes[0] : lanes.find((lane) => selected && matches(lane, selected));
  if (!lane) throw new Error("Drag along a row of the timeline to say what the look is at, or whose it is.");
  return lane;
}

/** @type {(point: Point, corners: Point[]) => number} */
function distance(point, corners) {
  const beyond = point.map((value, axis) => {
    const values = corners.map((corner) => corner[axis]);
    return Math.max(Math.min(...values) - value, value - Math.max(...values), 0);
  });
  return Math.hypot(...beyond);
}

/** @param {Review} review */
async function undo(review) {
  const last = review.state.coding.last_edit;
  if (!last) throw new Error("There is nothing to undo.");
  const { kind, start_s } = last;
  if (start_s === null) return review.editRecording({ kind: "undo" }, kind === "offset" || kind === "teach");
  await review.save({ kind: "undo" }, `Undid ${last.who}'s ${last.action}`);
  review.select(null, false);
  review.goTo(review.looks.find((/** @type {Look} */ look) => covers(look, start_s)));
}
