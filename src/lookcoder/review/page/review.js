/** One result under review. The server holds the truth: the page shows an edit once it is saved. */

/** @import {Coding, Lane, Look, Mark, Recording, Row} from "./types.js" */
import { OutOfDate, get, getBytes, post } from "./api.js";
import { Clock, ROUNDING_S, covers, minutes } from "./clock.js";
import { say, who } from "./dom.js";
import { dropWaiting, inTurn } from "./keys.js";
import { Queue } from "./queue.js";
import { Viewer } from "./viewer.js";

/** @typedef {{recording: Recording, coding: Coding, clock: Clock, scores: Map<string, Float32Array>}} State */

/** @type {Record<string, string>} */
export const DONE = {
  accept: "Accepted",
  delete: "Deleted",
  dismiss: "Dismissed",
  relabel: "Relabelled",
  split: "Split",
  merge: "Merged",
  add: "Added",
  trim: "Trimmed",
};

/** @type {(base: string) => Promise<State>} */
export async function loadState(base) {
  const [state, clock] = await Promise.all([get(base), getBytes(`${base}/clock`)]);
  /** @type {Recording} */
  const recording = state.recording;
  const people = recording.job === "contact" ? recording.things.map((thing) => thing.instance) : [];
  const bytes = await Promise.all(
    people.map((person) => getBytes(`${base}/scores?${new URLSearchParams({ person })}`)),
  );
  const scores = new Map(people.map((person, number) => [person, new Float32Array(bytes[number])]));
  return { ...state, clock: new Clock(clock), scores };
}

/** @type {(row: Row, miss: boolean) => Look} */
function toLook([target, instance, start_s, stop_s, confidence, review, reviewer], miss) {
  return { target, instance, start_s, stop_s, confidence, review, reviewer, miss };
}

/** @type {(a: {target: string, instance?: string}, b: {target: string, instance: string}) => boolean} */
export const matches = (a, b) => a.target === b.target && (a.instance ?? b.instance) === b.instance;

export class Review {
  /** @type {Look[]} In time order, the likely misses after the looks. */
  looks = [];
  /** @type {Look | null} */
  selected = null;
  autoplay = false;
  /** Called when the selection or its look has changed. */
  onSelect = () => {};
  /** Called when more than the looks has changed. */
  onLoad = () => {};

  /**
   * @param {string} base
   * @param {State} state
   */
  constructor(base, state) {
    this.base = base;
    this.state = state;
    this.queue = new Queue(
      (look) => this.describe(look),
      (look) => inTurn(() => this.goTo(look)),
    );
    this.viewer = this.#newViewer();
    this.#showCoding(state.coding);
  }

  get recording() {
    return this.state.recording;
  }

  /** @param {{target: string, instance: string}} look */
  describe(look) {
    const thing = this.recording.things.find((thing) => matches(thing, look));
    const colour = this.recording.targets.find(({ name }) => name === look.target)?.colour ?? "#8b95a3";
    return thing ?? { name: look.target, colour };
  }

  /** @type {(look: Look | null, moved?: boolean) => void} */
  select(look, moved = true) {
    this.selected = this.viewer.timeline.selected = look;
    this.viewer.timeline.range = null;
    this.queue.select(look, moved);
    this.viewer.repaint();
    this.onSelect();
  }

  /** @param {Look | undefined} look Selects it, and shows its first frame or plays it. */
  goTo(look) {
    if (!look) return;
    const { player, clock } = this.viewer;
    this.select(look);
    const next = this.queue.nextOpen();
    player.upcoming = next ? [clock.firstFrame(next)] : [];
    if (this.autoplay) this.viewer.replay(look);
    else player.seek(clock.firstFrame(look));
  }

  /** @type {(action: string, removed: Mark[], added: Mark[]) => Promise<void>} Selects the last look added. */
  async editLooks(action, removed, added) {
    const bare = (/** @type {Mark} */ { target, instance, start_s, stop_s }) => ({
      target,
      instance,
      start_s,
      stop_s,
    });
    const last = added.at(-1);
    const { target, instance = "", start_s } = last ?? removed[0];
    const done = `${DONE[action]}: ${this.describe({ target, instance }).name} at ${minutes(start_s)}`;
    await this.save({ kind: "looks", action, removed: removed.map(bare), added: added.map(bare) }, done);
    if (last && !this.recording.targets.some(({ name }) => name === last.target)) await this.reload();
    const made = last && this.looks.find((x) => !x.miss && x.target === last.target && this.#isAt(x, last));
    this.select(made ?? null, false);
  }

  /**
   * Saves an edit that concerns more than looks.
   * @param {object} edit
   * @param {boolean} slow The pipeline runs again. Keys pressed meanwhile were meant for looks that may be gone.
   */
  async editRecording(edit, slow = false) {
    if (slow) say("Coding the recording again…", "busy");
    await this.save(edit, slow ? "Coded again" : "Saved", () => this.reload());
    if (slow) dropWaiting();
  }

  /** @type {(edit: object, done?: string, then?: () => Promise<void>) => Promise<void>} */
  async save(edit, done = "Saved", then = undefined) {
    try {
      const answer = await post(`${this.base}/edits`, {
        who: who(),
        version: this.state.coding.version,
        edit,
      });
      if (then) await then();
      else this.#showCoding(answer.coding);
      if (answer.problem) say(answer.problem, "warning");
      else say(`✓ ${done}`, "good");
    } catch (error) {
      if (!(error instanceof OutOfDate)) throw error;
      await this.reload();
      throw new Error(
        "Not saved: this was changed in another tab or by a new run. The page is now up to date.",
      );
    }
  }

  async reload() {
    this.state = await loadState(this.base);
    const [old, selected] = [this.viewer, this.selected];
    old.close();
    this.viewer = this.#newViewer();
    this.viewer.timeline.show(old.timeline.view.start_s, old.timeline.length_s);
    this.viewer.player.seek(old.player.frame);
    this.#showCoding(this.state.coding);
    this.select((selected && this.looks.find((look) => this.#isAt(look, selected))) ?? null, false);
    this.onLoad();
  }

  /** @type {(look: Look, mark: Mark) => boolean} */
  #isAt(look, mark) {
    const sameLane = this.recording.job === "looks" || look.instance === mark.instance;
    return sameLane && Math.abs(look.start_s - mark.start_s) < ROUNDING_S;
  }

  #newViewer() {
    const { recording, clock } = this.state;
    const viewer = new Viewer(this.base, clock, recording);
    const { unobserved, threshold } = recording;
    Object.assign(viewer.timeline, {
      unobserved,
      threshold,
      cues: recording.cues.toSorted((a, b) => a.time_s - b.time_s),
    });
    viewer.timeline.onSelect = (bar) => this.select(this.looks.find((look) => look === bar) ?? null);
    viewer.timeline.onTrim = (span) => {
      const look = this.selected;
      if (look) inTurn(() => this.editLooks(look.miss ? "add" : "trim", [look], [{ ...look, ...span }]));
    };
    viewer.stage.outlineOf = (track, time_s) => {
      const thing = recording.things[recording.track_things[track]];
      return (
        thing && {
          ...thing,
          lookedAt: this.looks.some((x) => covers(x, time_s) && !x.miss && matches(thing, x)),
        }
      );
    };
    viewer.stage.interest = ({ gaze, outlines }) => {
      const whose = this.selected?.instance ?? recording.chosen;
      const own = outlines.find(
        ({ track }) => recording.things[recording.track_things[track]].instance === whose,
      );
      const face = recording.job === "contact" && (own ?? outlines[0])?.points;
      return face ? [(face[0][0] + face[2][0]) / 2, (face[0][1] + face[2][1]) / 2] : gaze;
    };
    return viewer;
  }

  /** @param {Coding} coding */
  #showCoding(coding) {
    const { job, things, targets, chosen } = this.recording;
    this.state.coding = coding;
    this.looks = [
      ...coding.looks.map((row) => toLook(row, false)),
      ...coding.misses.map((row) => toLook(row, true)),
    ];
    const counts = (/** @type {{instance: string}} */ { instance }) => chosen === null || instance === chosen;
    /** @type {Omit<Lane, "bars">[]} */
    const lanes =
      job === "contact"
        ? things.map((thing) => ({
            ...thing,
            scores: this.state.scores.get(thing.instance),
            dimmed: !counts(thing),
          }))
        : targets.map((target) => ({ ...target, target: target.name }));
    this.viewer.timeline.lanes = lanes.map((lane) => ({
      ...lane,
      bars: this.looks.filter((look) => matches(lane, look)),
    }));
    this.queue.set(this.looks.filter(counts));
    this.viewer.repaint();
  }
}
