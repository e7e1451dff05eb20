/** The top of the page: the choice of game, sharing, options, and news of an update. */

import { effect } from "@preact/signals-core";
import { keepOffline } from "../runtime/offline.js";
import { catalogue } from "../state/games.js";
import { fragmentOf } from "../state/link.js";
import { refusal } from "../state/notices.js";
import { changeGame, puzzle } from "../state/puzzle.js";
import { inRound } from "../state/round.js";
import { python } from "../state/session.js";
import { picker } from "../ui/controls.js";
import { byId } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { copy } from "../ui/saving.js";

export function startHeader() {
  /** @type {[string, string][]} */
  const games = catalogue.games.map(({ name, title }) => [name, title]);
  const select = live(byId("game", HTMLSelectElement), () => ({ disabled: inRound.value }));
  picker(games, () => puzzle.value.game, changeGame, select);
  byId("share", HTMLElement).onclick = share;
  byId("open-options", HTMLElement).onclick = openOptions;
  offerUpdates();
}

function share() {
  const url = new URL(fragmentOf(puzzle.value), location.href).href;
  // A phone has its own sheet for sharing; closing that is no failure.
  const isPhone = matchMedia("(pointer: coarse)").matches;
  if (isPhone && navigator.share) navigator.share({ url }).catch(() => {});
  else copy(url, "A link to this puzzle is copied.");
}

async function openOptions() {
  const options = await import("../features/options.js").catch(() => null);
  if (options) options.openOptions();
  else refusal.value = "The options could not be fetched; check the connection and reload.";
}

/** Only once Python is up, so that keeping a copy does not slow the first answer. */
function offerUpdates() {
  const update = Object.assign(byId("update", HTMLElement), { onclick: () => location.reload() });
  const stopWaiting = effect(() => {
    if (python.value.phase !== "ready") return;
    keepOffline({ onUpdate: () => update.removeAttribute("hidden") });
    stopWaiting();
  });
}
