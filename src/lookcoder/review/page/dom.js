/** Building the page. Text is only ever set as text, so no label can become markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | null | undefined)} children
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @param {Element} parent
 * @param {...(Node | string | false | null | undefined)} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${id}.`);
  return element;
}

/** @param {string} text */
export const faint = (text) => el("span", { className: "faint" }, text);

/** @param {string} colour */
export function swatch(colour) {
  const element = el("i", { className: "swatch" });
  element.style.background = colour;
  return element;
}

/**
 * @param {string} message
 * @param {"faint" | "good" | "warning" | "busy"} tone
 */
export function say(message, tone = "faint") {
  Object.assign(byId("status", HTMLElement), { textContent: message, className: tone });
}

/** @param {unknown} error */
export const complain = (error) => say(error instanceof Error ? error.message : String(error), "warning");

/** A warning is about the last action, so the next one takes it away. */
export function forgetWarning() {
  if (byId("status", HTMLElement).className === "warning") say("");
}

/** Returns who is at the keyboard; nothing is saved without a name. */
export function who() {
  const input = byId("who", HTMLInputElement);
  if (input.value.trim()) return input.value.trim();
  input.focus();
  throw new Error("Type your name first, then press Enter.");
}

/**
 * Returns this page's address with other settings.
 * @param {Record<string, string>} settings
 */
export function address(settings) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(settings)) url.searchParams.set(name, value);
  return url.href;
}

/**
 * Gives a canvas one pixel for each of the screen's, and returns a context that counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((n) =>
    Math.round(n * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = "12px system-ui, sans-serif";
  context.textBaseline = "middle";
  return context;
}

/**
 * Follows a drag until the pointer is let go.
 * @param {HTMLElement} element
 * @param {PointerEvent} press
 * @param {(event: PointerEvent) => void} move
 * @param {() => void} [end]
 */
export function drag(element, press, move, end) {
  element.setPointerCapture(press.pointerId);
  element.addEventListener("pointermove", move);
  const stop = () => {
    element.removeEventListener("pointermove", move);
    end?.();
  };
  element.addEventListener("lostpointercapture", stop, { once: true });
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
