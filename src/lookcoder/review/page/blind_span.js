/** Coding one span from scratch. */

/** @import {Mark, Span, Target} from "./types.js" */
/** @typedef {{job: string, width: number, height: number, targets: Target[], version: number, looks: Mark[]}} State */
import { OutOfDate, get, getBytes, post } from "./api.js";
import { Clock, ROUNDING_S } from "./clock.js";
import { say } from "./dom.js";
import { inTurn } from "./keys.js";
import { Viewer } from "./viewer.js";

export class BlindSpan {
  /** @type {Mark[][]} */
  #history = [];
  /** @type {{target: string, frame: number} | null} A look that has been started and not yet ended. */
  #started = null;

  /** @type {(key: string, coder: string) => Promise<BlindSpan>} */
  static async open(key, coder) {
    const base = `blind/${key}`;
    const [state, clock] = await Promise.all([
      get(`${base}?${new URLSearchParams({ who: coder })}`),
      getBytes(`${base}/clock`),
    ]);
    return new BlindSpan(base, coder, state, new Clock(clock));
  }

  /**
   * @param {string} base
   * @param {string} coder
   * @param {State} state
   * @param {Clock} clock
   */
  constructor(base, coder, state, clock) {
    this.base = base;
    this.coder = coder;
    this.state = state;
    this.viewer = new Viewer(base, clock, state);
    const { timeline } = this.viewer;
    timeline.onSelect = (bar) => (timeline.selected = bar);
    timeline.onTrim = (span) => inTurn(() => this.#replace(span));
    this.viewer.onPaint = () => this.#layOut();
    this.viewer.player.seek(0);
  }

  /** @param {number} row Starts a look at that row's target, or ends the one under way. */
  async mark(row) {
    const { clock, player, timeline } = this.viewer;
    const [target, started, frame] = [this.state.targets[row]?.name, this.#started, player.frame];
    if (!target) throw new Error(`The timeline has no row ${row + 1}.`);
    if (timeline.range)
      return this.#add({ target, start_s: timeline.range.start_s, stop_s: timeline.range.stop_s });
    const ends = started?.target === target;
    if (started && (ends || frame > started.frame)) {
      await this.#add({ target: started.target, ...clock.span(started.frame, ends ? frame : frame - 1) });
    }
    this.#started = ends ? null : { target, frame };
    if (!ends) say(`Go to the look's last frame and press ${row + 1} again`);
    this.viewer.repaint();
  }

  addMarked() {
    const { range } = this.viewer.timeline;
    if (!range) throw new Error("Drag along a row of the timeline first.");
    return this.mark(range.lane);
  }

  /** @param {"start_s" | "stop_s"} end */
  trim(end) {
    const { clock, player } = this.viewer;
    return this.#replace({ ...this.#selected(), [end]: clock.span(player.frame, player.frame)[end] });
  }

  remove() {
    const look = this.#selected();
    return this.#change(this.state.looks.filter((other) => other !== look));
  }

  async undo() {
    const before = this.#history.at(-1);
    if (this.#started) this.#started = null;
    else if (!before) throw new Error("There is nothing to undo in this span.");
    else {
      await this.#save(before, false);
      this.#history.pop();
    }
    this.viewer.repaint();
  }

  finish() {
    if (this.#started)
      throw new Error("A look is still open. Press its number at its last frame, or Z to drop it.");
    return this.#save(this.state.looks, true);
  }

  #selected() {
    const look = this.state.looks.find((look) => look === this.viewer.timeline.selected);
    if (!look) throw new Error("Click a look in the timeline first.");
    return look;
  }

  /** @param {Span} span */
  #replace({ start_s, stop_s }) {
    const look = this.#selected();
    if (stop_s - start_s < ROUNDING_S) throw new Error("A look cannot end before it starts.");
    return this.#add({ target: look.target, start_s, stop_s }, look);
  }

  /** @type {(look: Mark, replaced?: Mark) => Promise<void>} Looks never overlap, so the others give way. */
  async #add(look, replaced) {
    const others = this.state.looks
      .filter((other) => other !== replaced)
      .flatMap((other) => [
        { ...other, stop_s: Math.min(other.stop_s, look.start_s) },
        { ...other, start_s: Math.max(other.start_s, look.stop_s) },
      ]);
    await this.#change([...others.filter((other) => other.stop_s - other.start_s > ROUNDING_S), look]);
    Object.assign(this.viewer.timeline, { selected: look, range: null });
  }

  /** @param {Mark[]} looks */
  async #change(looks) {
    const before = this.state.looks;
    await this.#save(looks, false);
    this.#history.push(before);
  }

  /** @type {(looks: Mark[], finished: boolean) => Promise<void>} */
  async #save(looks, finished) {
    try {
      const { version } = await post(this.base, {
        who: this.coder,
        version: this.state.version,
        targets: this.state.targets.map(({ name }) => name),
        looks,
        finished,
      });
      this.state = { ...this.state, version, looks };
      this.onSaved(finished);
      say("✓ Saved", "good");
    } catch (error) {
      if (!(error instanceof OutOfDate)) throw error;
      this.state = await get(`${this.base}?${new URLSearchParams({ who: this.coder })}`);
      throw new Error("Not saved: you changed this span in another tab. The page is now up to date.");
    } finally {
      this.viewer.repaint();
    }
  }

  /** @type {(finished: boolean) => void} */
  onSaved = () => {};

  #layOut() {
    const { clock, player, timeline } = this.viewer;
    const started = this.#started;
    const open = started
      ? [{ target: started.target, ...clock.span(started.frame, player.frame), miss: true }]
      : [];
    timeline.lanes = this.state.targets.map(({ name, colour }) => ({
      name: this.state.job === "contact" ? "eye contact" : name,
      colour,
      target: name,
      bars: [...this.state.looks, ...open].filter((look) => look.target === name),
    }));
  }
}
