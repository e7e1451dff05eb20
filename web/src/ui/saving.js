/** Copying, downloading and printing results. Files hold every word as it is, unmasked. */

import { painted } from "../board/paint.js";
import { cssColour, LIGHT, palette } from "../board/palette.js";
import { trailsOf } from "../board/scene.js";
import { shownWord } from "../state/masking.js";
import { game } from "../state/puzzle.js";
import { solution } from "../state/session.js";
import { menu } from "./controls.js";
import { box, button, element, live, toast } from "./dom.js";
import { swatch } from "./word-list.js";

/**
 * @typedef {import("../state/types.js").Match} Match
 * @typedef {import("../board/scene.js").Overlay} Overlay
 */

const MOST_ON_KEY = 120;

/** @param {{value: Match[]}} words those listed @param {() => Overlay} overlay what is drawn */
export function saveMenu(words, overlay) {
  const text = () => words.value.map(({ word }) => `${word}\n`).join("");
  const json = () => JSON.stringify({ ...solution.value, words: words.value });
  /** @type {(label: string, action: () => void) => HTMLButtonElement} */
  const item = (label, action) =>
    button(
      label,
      () => {
        made.open = false;
        made.querySelector("summary")?.focus();
        action();
      },
      "quiet",
    );
  const made = menu(
    "save",
    "Copy, download or print",
    item("Copy the list", () => copy(text(), "The words are copied.")),
    item("Download text", () => download("wordtrail.txt", text())),
    item("Download CSV", () => download("wordtrail.csv", csvOf(words.value))),
    item("Download JSON", () => download("wordtrail.json", json())),
    item("Download PNG", () =>
      canvasOf(overlay(), palette.value).toBlob((blob) => blob && download("wordtrail.png", blob)),
    ),
    item("Print an answer key", () => print()),
  );
  printAnswerKey(words);
  return live(made, () => ({ hidden: !solution.value }));
}

/** @param {string} text @param {string} confirmation */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    toast("This browser does not allow copying.");
  }
}

/** @param {string} name @param {BlobPart} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Match[]} words */
function csvOf(words) {
  const rows = words.map(({ word, score, letters, path }) => {
    const cells = path.map(([row, column]) => `r${row + 1}c${column + 1}`).join(" ");
    // A spreadsheet runs a cell that starts like a formula, even in quotes.
    const inert = word.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r])/, "'");
    return `"${inert.replaceAll('"', '""')}",${score},${[...letters].length},${cells}\r\n`;
  });
  // Without the byte-order mark, Excel misreads accents.
  return `\ufeffword,score,length,path\r\n${rows.join("")}`;
}

/** @param {Overlay} overlay @param {import("../board/palette.js").Palette} colours */
function canvasOf(overlay, colours) {
  const scene = { rows: solution.value?.board ?? [[null]], look: game.value.search };
  return painted({ badges: solution.value?.tiles, ...overlay, ...scene }, colours);
}

/** While the list is in view, printing gives one page: the grid and its words. @param {{value: Match[]}} words */
function printAnswerKey(words) {
  const sheet = box("answer-key");
  addEventListener("afterprint", () => sheet.remove());
  addEventListener("beforeprint", () => {
    if (!solution.value || document.body.dataset.view !== "words") return;
    const { from_bank, missing, leftover } = solution.value;
    const [shown, drawn] = [
      words.value.slice(0, MOST_ON_KEY),
      from_bank || game.value.search === "lines",
    ];
    const trails = (from_bank ? words.value : shown).flatMap(trailsOf);
    const entries = shown.map((match, place) =>
      element("li", {}, drawn ? swatch(cssColour(place, LIGHT)) : "", shownWord(match)),
    );
    const notes = [
      words.value.length > shown.length &&
        `The first ${shown.length} words of ${words.value.length}.`,
      missing.length > 0 && `Not found: ${missing.join(", ")}.`,
      from_bank && leftover && `Letters left over: ${leftover}`,
    ];
    sheet.replaceChildren(
      element("h2", {}, "Answer key"),
      canvasOf({ trails: drawn ? trails : [] }, LIGHT),
      element("ul", {}, ...entries),
      ...notes.map((note) => element("p", {}, note || "")),
    );
    document.body.append(sheet);
  });
}
