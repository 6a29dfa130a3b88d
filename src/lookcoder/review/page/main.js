/** Starts the page in the mode that its address names. */

import { get } from "./api.js";
import { openBlind } from "./blind_page.js";
import { address, byId, el, fill } from "./dom.js";
import { inTurn, listenToKeys } from "./keys.js";
import { openReview } from "./review_page.js";

async function start() {
  /** @type {{reviewer: string, blind_only: boolean}} */
  const settings = await get("settings");
  const query = new URLSearchParams(location.search);
  const blind = settings.blind_only || query.get("mode") === "blind";

  const name = byId("who", HTMLInputElement);
  name.value = sessionStorage.getItem("who") ?? settings.reviewer;
  name.onchange = () => {
    sessionStorage.setItem("who", name.value);
    name.blur();
  };

  /** @type {(mode: string, text: string, current: boolean) => HTMLElement} */
  const link = (mode, text, current) =>
    el("a", { href: address({ mode }), ariaCurrent: current ? "page" : null }, text);
  fill(
    byId("modes", HTMLElement),
    !settings.blind_only && link("review", "Review", !blind),
    link("blind", "Blind coding", blind),
  );
  listenToKeys();
  await (blind ? openBlind() : openReview(Number(query.get("result"))));
}

inTurn(start);
