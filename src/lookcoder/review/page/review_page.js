/** Lays out the review of one result: the choice of recording, the side panels and the keys. */

/** @import {Contents} from "./panels.js" */
import { get } from "./api.js";
import { describeSpan } from "./clock.js";
import { address, byId, el, faint, fill, say, swatch } from "./dom.js";
import { offer } from "./keys.js";
import { lookCommands, relabel } from "./look_commands.js";
import { form, gazePanel, peoplePanel, teachPanel } from "./panels.js";
import { DONE, Review, loadState } from "./review.js";
import { moves } from "./viewer.js";

/** @param {number} number */
export async function openReview(number) {
  await offerRecordings(number);
  const base = `results/${number}`;
  const review = new Review(base, await loadState(base));
  const side = new Side(review);
  offer(
    byId("moves", HTMLElement),
    moves(() => review.viewer),
  );
  offer(
    byId("actions", HTMLElement),
    lookCommands(review, () => side.askLabel()),
  );
  review.viewer.player.seek(0);
  review.goTo(review.queue.nextOpen());
  if (side.open === "People") say("Choose whose eye contact counts, then check their looks under Queue");
  else if (review.recording.blind_coded)
    say("This recording is blind-coded. Correcting it takes it out of reliability.", "warning");
  else if (review.selected) say("R plays the look, A accepts it, D deletes it. Edits are saved at once");
  else if (!review.viewer.timeline.lanes.length)
    say("No face was found, so there is nobody whose looks to check", "warning");
  else say("Nothing to check. Play the video, and press N where a look is missing");
}

/** @param {number} number */
async function offerRecordings(number) {
  /** @type {string[]} */
  const titles = await get("results");
  const options = titles.map((title, own) => el("option", { selected: own === number }, title));
  const picker = el("select", { ariaLabel: "Recording" }, ...options);
  picker.onchange = () => location.assign(address({ result: String(picker.selectedIndex) }));
  fill(byId("subject", HTMLElement), titles.length > 1 ? picker : titles[0]);
}

/** @type {(typed: string, names: string[]) => string} The start of a name is enough, in any case. */
function completed(typed, names) {
  const fitting = names.filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
  const [shortest] = fitting.toSorted((a, b) => a.length - b.length);
  if (shortest?.length === typed.length || fitting.every((name) => name.startsWith(shortest)))
    return shortest ?? typed;
  throw new Error(`"${typed}" could be ${fitting.join(" or ")}. Type more of it.`);
}

class Side {
  #details = el("div");
  #label = el("input", {
    placeholder: "Relabel as…",
    ariaLabel: "Relabel as",
    required: true,
    maxLength: 200,
  });

  /** @param {Review} review */
  constructor(review) {
    const { job, things, chosen } = review.recording;
    this.review = review;
    this.open = job === "contact" && things.length > 1 && chosen === null ? "People" : "Queue";
    this.#label.setAttribute("list", "labels");
    review.onSelect = () => this.#showSelected();
    review.onLoad = () => this.show(this.open);
    this.show(this.open);
    this.#showSelected();
  }

  askLabel() {
    this.show("Queue");
    this.#label.focus();
  }

  /** @param {string} open */
  show(open) {
    const { review } = this;
    const { job, warnings } = review.recording;
    /** @type {Record<string, () => Contents>} */
    const panels = {
      Queue: () => this.#queuePanel(),
      [job === "looks" ? "Names" : "People"]: () => peoplePanel(review),
      ...(job === "looks" && { Gaze: () => gazePanel(review), Teach: () => teachPanel(review) }),
      ...(warnings.length > 0 && {
        "⚠ Notes": () => warnings.map((warning) => el("p", { className: "card" }, warning)),
      }),
    };
    this.open = open in panels ? open : "Queue";
    Object.assign(review.viewer.stage, { onPoint: null, box: null, shift: null });
    review.viewer.onPaint = () => {};
    const tab = (/** @type {string} */ name) =>
      el(
        "button",
        { role: "tab", ariaSelected: String(name === this.open), onclick: () => this.show(name) },
        name,
      );
    fill(
      byId("side", HTMLElement),
      el("div", { className: "tabs", role: "tablist" }, ...Object.keys(panels).map(tab)),
      el("div", { className: "panel", role: "tabpanel" }, ...panels[this.open]()),
    );
    review.queue.select(review.selected);
    review.viewer.repaint();
  }

  /** @returns {Contents} */
  #queuePanel() {
    const { review } = this;
    const { job, things, targets } = review.recording;
    const names = new Set([...(job === "looks" ? targets : []), ...things].map(({ name }) => name));
    const submit = () => {
      const text = completed(this.#label.value.trim(), [...names]);
      const thing = things.find(({ name }) => name === text);
      this.#label.value = "";
      if (!thing && job === "contact")
        throw new Error(`Nobody here is called ${text}. Name people under People.`);
      return relabel(review, thing ?? { target: text });
    };
    const known = el("datalist", { id: "labels" }, ...[...names].map((value) => el("option", { value })));
    const autoplay = el("input", { type: "checkbox", checked: review.autoplay });
    autoplay.onchange = () => {
      review.autoplay = autoplay.checked;
      autoplay.blur();
    };
    autoplay.title = "Play each look as you come to it";
    return [
      el(
        "div",
        { className: "card" },
        this.#details,
        form(submit, this.#label, known, el("label", { className: "faint" }, autoplay, " Autoplay")),
      ),
      el("div", { className: "line" }, review.queue.order, review.queue.count),
      el(
        "div",
        { className: "row heading faint" },
        el("span", { className: "grows" }, job === "looks" ? "Look at" : "Eye contact of"),
        el("span", {}, "Starts"),
        el("span", {}, "Confidence"),
      ),
      review.queue.list,
    ];
  }

  #showSelected() {
    const look = this.review.selected;
    if (!look)
      return fill(
        this.#details,
        el("h2", {}, "No look selected"),
        faint("Click one in the timeline, or press N to add one."),
      );
    const { name, colour } = this.review.describe(look);
    const state = look.miss
      ? el("p", { className: "warning" }, "Likely miss: A makes it a look, D dismisses it")
      : look.review
        ? el("p", { className: "good cut" }, `✓ ${DONE[look.review]} by ${look.reviewer}`)
        : faint(`Not checked · confidence ${look.confidence?.toFixed(2) ?? "unknown"}`);
    fill(
      this.#details,
      el("h2", { className: "cut" }, swatch(colour), name),
      el("p", {}, describeSpan(look), faint(` · ${(look.stop_s - look.start_s).toFixed(2)} s`)),
      state,
    );
  }
}
