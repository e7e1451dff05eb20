/** The top of the page: the choice of game, recent puzzles, sharing, options and updates. */

import { effect } from "@preact/signals-core";
import { keepOffline } from "../runtime/offline.js";
import { catalogue } from "../state/games.js";
import { fragmentOf, optionsIn } from "../state/link.js";
import { changeGame, game, inRound, link } from "../state/puzzle.js";
import { python } from "../state/python.js";
import { settings } from "../state/settings.js";
import { picker } from "../ui/controls.js";
import { byId } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { IN_DIALOG } from "../ui/option-fields.js";
import { shareLink } from "../ui/saving.js";

export function startHeader() {
  /** @type {[string, string][]} */
  const games = catalogue.games.map(({ name, title }) => [name, title]);
  const select = live(byId("game", HTMLSelectElement), () => ({ disabled: inRound.value }));
  picker(games, () => link.value.game, changeGame, select);
  byId("open-recent", HTMLElement).onclick = async () =>
    (await import("../features/recent.js")).openRecent();
  byId("share", HTMLElement).onclick = () =>
    shareLink(new URL(fragmentOf(link.value), location.href).href);
  const options = Object.assign(byId("open-options", HTMLElement), { onclick: openOptions });
  effect(() => void options.classList.toggle("active", hasUnseenOptions()));
  offerUpdates();
}

export async function openOptions() {
  (await import("../features/options.js")).openOptions();
}

/** Whether something that is folded away changes the answers. */
function hasUnseenOptions() {
  const { featured, defaults } = game.value;
  const isUnusual = (/** @type {string[]} */ [name, text]) =>
    IN_DIALOG.includes(name) &&
    !featured.includes(name) &&
    text !== `${Reflect.get(defaults, name)}`;
  // A made puzzle's rules are its maker's, and nothing that its player has left switched on.
  const chosen = link.value.made ? [] : Object.entries(optionsIn(link.value));
  return Boolean(settings.value.list) || chosen.some(isUnusual);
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
