/** Commands, each with a key and a button that shows it. */

/**
 * @typedef {object} Command
 * @property {string[]} keys As `KeyboardEvent.key` names them, in lower case.
 * @property {string} cap What its button shows for the key.
 * @property {string} name
 * @property {string} help
 * @property {(key: string, shift: boolean) => unknown} run Clicking the button is pressing the first key.
 * @property {boolean} [repeats] Holding the key down repeats it.
 */
import { complain, el, fill, forgetWarning } from "./dom.js";

export const DIGITS = [..."123456789"];

/** @type {Command[]} */
const commands = [];
let pending = Promise.resolve();
let round = 0;

/**
 * Runs a step once those before it are done, so that keys pressed in a hurry act in order, each on the look
 * that the last one led to. If a step fails, those waiting behind it are dropped.
 * @param {() => unknown} step
 */
export function inTurn(step) {
  const own = round;
  if (document.body.ariaBusy === "false") forgetWarning();
  document.body.ariaBusy = "true";
  const turn = pending
    .then(async () => {
      if (own === round) await step();
    })
    .catch((error) => {
      dropWaiting();
      complain(error);
    })
    .then(() => {
      if (turn === pending) document.body.ariaBusy = "false";
    });
  pending = turn;
}

export function dropWaiting() {
  round++;
}

/** @type {(bar: HTMLElement, added: Command[]) => void} */
export function offer(bar, added) {
  commands.push(...added);
  const button = (/** @type {Command} */ { keys, cap, name, help, run }) =>
    el("button", { title: help, onclick: () => inTurn(() => run(keys[0], false)) }, el("kbd", {}, cap), name);
  fill(bar, ...added.map(button));
}

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const [key, field] = [event.key.toLowerCase(), event.target];
    if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) {
      if (key === "escape") field.blur();
      return;
    }
    if (field instanceof HTMLButtonElement && (key === "enter" || key === " ")) return;
    if (event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey))) return;
    const command = commands.find(({ keys }) => keys.includes(key));
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) inTurn(() => command.run(key, event.shiftKey));
  });
  // After a click or a choice, keys belong to the video again.
  document.addEventListener("click", ({ detail, target }) => {
    if (detail && target instanceof Element) target.closest("button")?.blur();
  });
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) target.blur();
  });
}
