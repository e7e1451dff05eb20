/** Joins the picture reader to the page. It is fetched on first use, and hands over only text. */

import { effect } from "@preact/signals-core";
import { cssColour, LIGHT } from "../board/palette.js";
import { readingPicture, refusal } from "../state/notices.js";
import { change, changeBoard, game, puzzle } from "../state/puzzle.js";
import { solution } from "../state/session.js";
import { pathsOf } from "../state/types.js";
import { byId, setter } from "../ui/dom.js";

/** @type {Promise<ReturnType<typeof import("../../picture/panel.js").createPicturePanel>> | undefined} */
let panel;
/** What the picture last put in the Board box; null before it has been read. @type {string | null} */
let boardRead = null;

/** @param {Blob} blob */
export async function openPicture(blob) {
  refusal.value = "";
  readingPicture.value = true;
  boardRead = null;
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

/** @param {{board: string, words?: string}} read */
function onRead({ board, words }) {
  const correction = boardRead !== null;
  boardRead = board;
  refusal.value = "";
  if (correction) change({ board });
  else changeBoard(board, words);
}

/** A bank's words, to draw over the picture, for as long as the board is the picture's. */
function answers() {
  const { board, view } = puzzle.value;
  const shown = board === boardRead && view !== "hints" && solution.value?.from_bank;
  const { words = [], misprints = {} } = (shown && solution.value) || {};
  return {
    paths: words.flatMap((match, place) =>
      pathsOf(match).map((cells) => ({ cells, colour: cssColour(place, LIGHT) })),
    ),
    straight: game.value.search === "lines",
    near: Object.entries(misprints).map(([word, misprint]) => ({ word, ...misprint })),
  };
}
