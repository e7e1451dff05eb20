/** Joins the picture reader to the page. It is fetched on first use, and hands over only text. */

import { batch, effect, signal } from "@preact/signals-core";
import { cssColour, LIGHT } from "../board/palette.js";
import { readingPicture, refusal } from "../state/notices.js";
import { change, changeBoard, changeGame, game, puzzle } from "../state/puzzle.js";
import { answered, solution } from "../state/session.js";
import { byId, setter } from "../ui/dom.js";
import { view } from "../ui/views.js";

/** @type {Promise<ReturnType<typeof import("../../picture/panel.js").createPicturePanel>> | undefined} */
let panel;
/** What the picture last put in the Board and Words boxes. */
const lastRead = signal({ board: "", words: "" });

/** @param {Blob} blob */
export async function openPicture(blob) {
  refusal.value = "";
  readingPicture.value = true;
  try {
    panel ??= createPanel();
    await (await panel).open(blob);
  } catch {
    panel = undefined;
    readingPicture.value = false;
    refusal.value =
      "The picture reader could not be fetched; it needs a connection the first time.";
  }
}

async function createPanel() {
  const { createPicturePanel } = await import("../../picture/panel.js");
  const made = createPicturePanel(byId("picture-panel", HTMLElement), {
    onRead,
    onBusy: setter(readingPicture),
    onError: setter(refusal),
    onClose: () => setter(refusal)(""),
  });
  effect(() => made.showAnswers(answers()));
  return made;
}

/** @param {{board: string, words?: string, corrected?: boolean}} read */
function onRead({ board, words, corrected }) {
  // The user's own words stay, but an earlier picture's bank goes with its grid.
  const isOldBank = puzzle.peek().words === lastRead.peek().words;
  batch(() => {
    refusal.value = "";
    lastRead.value = { board, words: words ?? "" };
    if (corrected) return change({ board });
    if (words && game.peek().search !== "lines") changeGame("straight-line");
    changeBoard(board, words ?? (isOldBank ? "" : undefined));
  });
}

/** What the page draws on its board goes on the picture too, while they are the same board. */
function answers() {
  const isCurrent = puzzle.value.board === lastRead.value.board;
  const solved = isCurrent && answered.value ? solution.value : null;
  const trails = (solved && view.value?.showing().overlay?.trails) || [];
  const misprints = (trails.length > 0 && solved?.misprints) || {};
  return {
    paths: trails.map(({ path, colour }) => ({ cells: path, colour: cssColour(colour, LIGHT) })),
    straight: game.value.search === "lines",
    near: Object.entries(misprints).map(([word, misprint]) => ({ word, ...misprint })),
  };
}
