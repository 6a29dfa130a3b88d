/** The looks to check, as a list that draws only the rows in sight. */

/** @import {Look} from "./types.js" */
import { minutes } from "./clock.js";
import { clamp, el, faint, fill, swatch } from "./dom.js";

const ROW_PX = 28;

/** @type {(look: Look) => number} How sure the machine is of its decision. For a likely miss, that was "no". */
const certainty = (look) => (look.miss ? 1 - (look.confidence ?? 0) : (look.confidence ?? 0));

/** @type {(a: Look, b: Look) => number} */
const byTime = (a, b) =>
  a.start_s - b.start_s || a.target.localeCompare(b.target) || a.instance.localeCompare(b.instance);

export class Queue {
  /** @type {Look[]} */
  items = [];
  /** @type {Look[]} */
  #all = [];
  /** @type {Look | null} The look last gone to, which keeps our place even after it has left the list. */
  #place = null;
  /** @type {Look | null} */
  #selected = null;

  /**
   * @param {(look: Look) => {name: string, colour: string}} describe
   * @param {(look: Look) => void} onPick
   */
  constructor(describe, onPick) {
    this.describe = describe;
    this.onPick = onPick;
    this.order = el(
      "select",
      { ariaLabel: "Order", onchange: () => this.set(this.#all) },
      el("option", { value: "certainty" }, "Least certain first"),
      el("option", { value: "time" }, "All, in time order"),
    );
    this.count = faint("");
    this.rows = el("div");
    this.list = el(
      "div",
      { className: "list", role: "listbox", ariaLabel: "Looks", onscroll: () => this.#draw() },
      this.rows,
    );
    new ResizeObserver(() => this.#draw()).observe(this.list);
  }

  /** @param {Look[]} looks */
  set(looks) {
    this.#all = looks;
    const open = looks.filter((look) => !look.review);
    this.items = (this.order.value === "time" ? [...looks] : open).sort(this.#compare);
    this.count.textContent = open.length ? `${open.length} to check` : "All checked";
    this.rows.style.height = `${this.items.length * ROW_PX}px`;
    this.select(this.#selected);
  }

  /** @type {(look: Look | null, moved?: boolean) => void} `moved` is false where a look was only edited. */
  select(look, moved = false) {
    this.#selected = look;
    if (moved) this.#place = look;
    const top = look ? this.items.indexOf(look) * ROW_PX : -1;
    if (top >= 0)
      this.list.scrollTop = clamp(this.list.scrollTop, top + 2 * ROW_PX - this.list.clientHeight, top);
    this.#draw();
  }

  /** @type {(direction: number) => Look | undefined} */
  neighbour(direction) {
    const beyond = (/** @type {Look} */ look) => look !== this.#selected && this.#side(look) === direction;
    return direction > 0 ? this.items.find(beyond) : this.items.findLast(beyond);
  }

  /** Returns the next unchecked look, starting again from the top at the end. */
  nextOpen() {
    const open = this.items.filter((look) => !look.review && look !== this.#selected);
    return open.find((look) => this.#side(look) > 0) ?? open.at(0);
  }

  /** @param {Look} look */
  #side(look) {
    return this.#place ? Math.sign(this.#compare(look, this.#place)) : 1;
  }

  /** @type {(a: Look, b: Look) => number} */
  #compare = (a, b) => (this.order.value === "time" ? 0 : certainty(a) - certainty(b)) || byTime(a, b);

  #draw() {
    const first = Math.floor(this.list.scrollTop / ROW_PX);
    const shown = this.items.slice(first, first + this.list.clientHeight / ROW_PX + 2);
    fill(this.rows, ...shown.map((look, number) => this.#row(look, first + number)));
  }

  /** @type {(look: Look, number: number) => HTMLElement} */
  #row(look, number) {
    const { name, colour } = this.describe(look);
    const [state, tone] = look.miss
      ? ["likely miss", "warning"]
      : look.review
        ? ["✓", "good"]
        : [look.confidence?.toFixed(2), "faint"];
    const row = el(
      "div",
      {
        className: "row",
        role: "option",
        ariaSelected: String(look === this.#selected),
        onclick: () => this.onPick(look),
      },
      swatch(colour),
      el("span", { className: "grows cut" }, name),
      faint(minutes(look.start_s, 1)),
      el("span", { className: tone }, state),
    );
    row.style.top = `${number * ROW_PX}px`;
    return row;
  }
}
