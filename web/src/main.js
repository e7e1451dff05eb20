/** Starts the page. Importing the session sets Python loading before anything is drawn. */

import { effect } from "@preact/signals-core";
import { startFiles } from "./features/files.js";
import { keepOffline } from "./runtime/offline.js";
import { catalogue } from "./state/games.js";
import { refusal } from "./state/notices.js";
import { changeGame, puzzle } from "./state/puzzle.js";
import { python } from "./state/session.js";
import { settings } from "./state/settings.js";
import { picker, puzzleBox } from "./ui/controls.js";
import { byId, live } from "./ui/dom.js";
import { startGameControls } from "./ui/game-controls.js";
import { copy } from "./ui/saving.js";
import { startStage } from "./ui/stage.js";
import { startStatus } from "./ui/status.js";
import { startViews } from "./ui/views.js";

/** @type {[string, string][]} */
const games = catalogue.games.map(({ name, title }) => [name, title]);
picker(games, () => puzzle.value.game, changeGame, byId("game", HTMLSelectElement));
puzzleBox("board", byId("board-text", HTMLTextAreaElement));
live(puzzleBox("words", byId("words-text", HTMLTextAreaElement)), () => ({
  placeholder: `Your own, or empty for ${settings.value.list?.name ?? "the dictionary"}`,
}));

startGameControls();
startViews();
startStage();
startStatus();
startFiles();

byId("open-options", HTMLElement).onclick = () =>
  import("./features/options.js").then(
    ({ openOptions }) => openOptions(),
    () => {
      refusal.value = "The options could not be fetched; check the connection and reload.";
    },
  );

byId("share", HTMLElement).onclick = () => {
  // A phone has its own sheet for sharing; closing that is no failure.
  if (matchMedia("(pointer: coarse)").matches && navigator.share) {
    navigator.share({ url: location.href }).catch(() => {});
  } else {
    copy(location.href, "A link to this puzzle is copied.");
  }
};

const stopWaiting = effect(() => {
  if (python.value.phase !== "ready") return;
  const update = Object.assign(byId("update", HTMLElement), { onclick: () => location.reload() });
  keepOffline({ onUpdate: () => update.removeAttribute("hidden") });
  stopWaiting();
});
