/** Lays out blind coding: the sample of spans, the instructions and the keys. */

/** @typedef {{seed: number, notes: string[], spans: {key: string, duration_s: number, finished: boolean}[]}} Sample */
import { get } from "./api.js";
import { BlindSpan } from "./blind_span.js";
import { minutes } from "./clock.js";
import { byId, el, faint, fill, say, who } from "./dom.js";
import { DIGITS, offer } from "./keys.js";
import { moves } from "./viewer.js";

export async function openBlind() {
  const side = byId("side", HTMLElement);
  const name = byId("who", HTMLInputElement);
  name.addEventListener("change", () => location.reload());
  if (!name.value.trim()) {
    name.focus();
    return notice("Who is coding?", [
      "Type your name at the top right and press Enter.",
      "Use the same name each time: it keeps coders apart, and lets you go on where you stopped.",
    ]);
  }
  const coder = who();
  /** @type {Sample} */
  const sample = await get(`blind?${new URLSearchParams({ who: coder })}`);
  const { spans } = sample;
  if (!spans.length) return notice("There is nothing to code", sample.notes);

  let index = Math.max(
    spans.findIndex((span) => !span.finished),
    0,
  );
  let span = await BlindSpan.open(spans[index].key, coder);
  const show = () => {
    span.onSaved = (finished) => {
      spans[index].finished = finished;
      show();
    };
    fill(byId("subject", HTMLElement), `Span ${index + 1} of ${spans.length}`, spans[index].finished && " ✓");
    fill(side, instructions(sample, span));
  };
  const goTo = async (/** @type {number} */ next) => {
    if (!spans[next]) return;
    const opened = await BlindSpan.open(spans[next].key, coder);
    span.viewer.close();
    [index, span] = [next, opened];
    show();
  };
  const finish = async () => {
    await span.finish();
    const open = spans.flatMap(({ finished }, number) => (finished ? [] : [number]));
    if (open.length) await goTo(open.find((number) => number > index) ?? open[0]);
    else say("✓ Every span is coded. You can close this page", "good");
  };
  offer(
    byId("moves", HTMLElement),
    moves(() => span.viewer),
  );
  offer(byId("actions", HTMLElement), [
    {
      keys: DIGITS,
      cap: "1–9",
      name: "Start or end a look",
      help: "The number is the row's",
      run: (key) => span.mark(Number(key) - 1),
    },
    {
      keys: ["n"],
      cap: "N",
      name: "Add",
      help: "Make the span that is marked in the timeline a look",
      run: () => span.addMarked(),
    },
    {
      keys: ["i"],
      cap: "I",
      name: "Start here",
      help: "Make this frame the look's first",
      run: () => span.trim("start_s"),
    },
    {
      keys: ["o"],
      cap: "O",
      name: "End here",
      help: "Make this frame the look's last",
      run: () => span.trim("stop_s"),
    },
    {
      keys: ["d", "delete", "backspace"],
      cap: "D",
      name: "Delete",
      help: "Delete the selected look",
      run: () => span.remove(),
    },
    { keys: ["z"], cap: "Z", name: "Undo", help: "Take back the last change", run: () => span.undo() },
    {
      keys: ["enter"],
      cap: "Enter",
      name: "Finish span",
      help: "Every look in this span is marked",
      run: finish,
    },
    {
      keys: ["arrowup"],
      cap: "↑",
      name: "Previous span",
      help: "Look at the span before",
      run: () => goTo(index - 1),
    },
    {
      keys: ["arrowdown"],
      cap: "↓",
      name: "Skip span",
      help: "Leave this span as it is",
      run: () => goTo(index + 1),
    },
  ]);
  show();
  say("Every edit is saved at once");
}

/** @type {(title: string, sentences: string[]) => void} Takes the place of the video. */
function notice(title, sentences) {
  const text = sentences.map((sentence) => el("p", {}, sentence));
  fill(byId("notice", HTMLElement), el("h2", {}, title), ...text);
  say("");
}

/** @type {(sample: Sample, span: BlindSpan) => HTMLElement} */
function instructions({ seed, notes, spans }, { state, base }) {
  const left = spans.filter((span) => !span.finished);
  const left_s = left.reduce((sum, span) => sum + span.duration_s, 0);
  const contact = state.job === "contact";
  return el(
    "div",
    { className: "panel" },
    contact
      ? el(
          "div",
          { className: "line" },
          el("img", { className: "portrait", alt: "", src: `api/${base}/picture` }),
          el("h2", {}, "When does this person look into the camera?"),
        )
      : el("h2", {}, "When is the red ring on a target?"),
    el(
      "ol",
      {},
      el(
        "li",
        {},
        contact
          ? "At a look's first frame, press 1."
          : "At a look's first frame, press the number of its row.",
      ),
      el("li", {}, "At its last frame, press it again."),
      el("li", {}, "Press Enter when every look is marked, or if there is none. Only finished spans count."),
    ),
    el("progress", { max: spans.length, value: spans.length - left.length }),
    faint(
      `${spans.length - left.length} of ${spans.length} spans finished · ${minutes(left_s, 0)} of video left · seed ${seed}`,
    ),
    ...notes.map((note) => el("p", { className: "card" }, note)),
  );
}
