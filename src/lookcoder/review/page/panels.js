/** The side panels for people, gaze offsets and taught objects. */

/** @import {Point, Thing} from "./types.js" */
/** @import {Review} from "./review.js" */
import { describeSpan } from "./clock.js";
import { el, faint, say, swatch } from "./dom.js";
import { inTurn } from "./keys.js";

/** @typedef {(Node | string | false)[]} Contents */

/** @type {(thing: Thing) => [string, string]} */
const labelOf = ({ target, instance }) => [target, instance];

/** @type {(submit: () => unknown, ...children: Node[]) => HTMLFormElement} */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    inTurn(submit);
  };
  return el("form", { className: "line", autocomplete: "off", onsubmit }, ...children);
}

/** @type {(review: Review) => Contents} */
export function peoplePanel(review) {
  const { job, things, chosen, can_choose } = review.recording;
  const tracked = things.filter((thing) => thing.seen_s).sort((a, b) => Number(b.person) - Number(a.person));
  const advice =
    job === "looks"
      ? "A name makes a face or an object a target of its own. Merge two that are the same."
      : can_choose
        ? "Choose whose eye contact counts. Merge two who are the same person."
        : "The person was chosen with --person. To choose here, code the video again without it.";
  const choose = (/** @type {Thing} */ thing) => {
    const isChosen = thing.instance === chosen;
    const onclick = () =>
      inTurn(async () => {
        await review.editRecording({ kind: "choose", label: isChosen ? null : labelOf(thing) });
        review.select(null); // it may be somebody else's
        review.goTo(review.queue.nextOpen());
      });
    const look = {
      className: isChosen ? "primary" : "",
      ariaPressed: String(isChosen),
      disabled: !can_choose,
    };
    return job === "contact" && el("button", { ...look, onclick }, isChosen ? "✓ Chosen" : "Choose");
  };
  const card = (/** @type {Thing} */ thing) => {
    const source = `api/${review.base}/picture?${new URLSearchParams({ target: thing.target, instance: thing.instance })}`;
    const name = el("input", {
      placeholder: "Name",
      ariaLabel: `Name for ${thing.name}`,
      required: true,
      maxLength: 200,
    });
    const rename = () => review.editRecording({ kind: "name", label: labelOf(thing), name: name.value });
    const others = tracked.filter((other) => other !== thing && other.person === thing.person);
    const options = ["Same as…", ...others.map((other) => other.name)].map((text) => el("option", {}, text));
    const same = el(
      "select",
      { ariaLabel: `Merge ${thing.name} into`, disabled: !others.length },
      ...options,
    );
    same.onchange = () => {
      const into = others[same.selectedIndex - 1];
      if (into)
        inTurn(() => review.editRecording({ kind: "merge", label: labelOf(thing), into: labelOf(into) }));
    };
    return el(
      "div",
      { className: "card person" },
      el("img", { loading: "lazy", alt: "", src: source }),
      el(
        "div",
        {},
        el(
          "p",
          { className: "cut" },
          swatch(thing.colour),
          el("b", {}, thing.name),
          faint(` · seen ${thing.seen_s.toFixed(0)} s`),
        ),
        form(rename, name, el("button", {}, "Set")),
        el("div", { className: "line" }, same, choose(thing)),
      ),
    );
  };
  return [faint(tracked.length ? advice : "Nobody and nothing was tracked."), ...tracked.map(card)];
}

/** @type {(review: Review) => Contents} */
export function gazePanel(review) {
  const { viewer, recording } = review;
  const inDegrees = (/** @type {Point} */ shift) => {
    const [right, down] = shift.map((px) => px / (recording.px_per_degree ?? NaN));
    return `${Math.abs(right).toFixed(1)}° ${right < 0 ? "left" : "right"}, ${Math.abs(down).toFixed(1)}° ${down < 0 ? "up" : "down"}`;
  };
  const [when, size] = [el("b"), el("b")];
  const apply = el("button", { className: "primary" }, "Apply and code again");
  const span = () => viewer.timeline.range ?? viewer.clock;
  viewer.stage.onPoint = (_, [x, y]) => {
    const gaze = viewer.player.shown?.frame.gaze;
    if (!gaze) return say("There is no gaze at this frame. Go to another.", "warning");
    viewer.stage.shift = [x - gaze[0], y - gaze[1]];
    viewer.repaint();
  };
  viewer.onPaint = () => {
    when.textContent = viewer.timeline.range ? describeSpan(span()) : "The whole recording";
    size.textContent = viewer.stage.shift ? inDegrees(viewer.stage.shift) : "No offset yet";
    apply.disabled = !viewer.stage.shift;
  };
  apply.onclick = () => {
    const [{ start_s, stop_s }, [dx_px, dy_px]] = [span(), viewer.stage.shift ?? [0, 0]];
    inTurn(() => review.editRecording({ kind: "offset", start_s, stop_s, dx_px, dy_px }, true));
  };
  return [
    faint("For gaze that is off by a steady amount, as after the glasses slipped."),
    el(
      "ol",
      {},
      el("li", {}, "Drag along a row of the timeline to mark the span.", el("br"), when),
      el(
        "li",
        {},
        "Pause where you know what the wearer looks at, and click it. The green ring is the new gaze.",
        el("br"),
        size,
      ),
    ),
    apply,
    faint(
      "Looks that you have checked stay as they are. The red ring is the gaze in use, the white dot the gaze as recorded.",
    ),
    ...recording.offsets.map((offset) =>
      el("p", { className: "card" }, `${describeSpan(offset)}: ${inDegrees([offset.dx_px, offset.dy_px])}`),
    ),
  ];
}

/** @type {(review: Review) => Contents} */
export function teachPanel(review) {
  const { viewer, recording } = review;
  const name = el("input", {
    placeholder: "Name, such as duck",
    ariaLabel: "The object's name",
    required: true,
    maxLength: 200,
  });
  const button = el("button", { className: "primary" }, "Teach");
  let frame = -1;
  viewer.stage.onPoint = (from, to) => {
    frame = viewer.player.shown?.index ?? -1;
    viewer.stage.box = [from, to];
    viewer.player.seek(frame);
  };
  viewer.onPaint = () => {
    if (viewer.player.frame !== frame) viewer.stage.box = null;
    button.disabled = !viewer.stage.box;
  };
  const teach = () => {
    if (!viewer.stage.box) throw new Error("Drag a box round the object first.");
    const [[x1, y1], [x2, y2]] = viewer.stage.box;
    const box_px = [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
    return review.editRecording({ kind: "teach", name: name.value, frame, box_px }, true);
  };
  return [
    faint("Make any object a target, such as one of your own toys."),
    el(
      "ol",
      {},
      el("li", {}, "Pause where the object is large and sharp."),
      el("li", {}, "Drag a tight box round it in the picture."),
      el("li", {}, "Name it. A name used before adds another view."),
    ),
    form(teach, name, button),
    faint("The recording is then searched for it, which can take as long as the recording lasts."),
    ...recording.taught.map(({ name, picture }) =>
      el(
        "p",
        { className: "card" },
        name,
        faint(`To use it for other recordings, give ${picture} as an example.`),
      ),
    ),
  ];
}
