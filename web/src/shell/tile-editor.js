/** Typing a board tile by tile. One unseen text box takes the keys, so phones and IMEs work. */

import { batch, computed, effect, signal } from "@preact/signals-core";
import { clamp, moved } from "../board/viewport.js";
import { change, changeBoard, game, language, puzzle, typing } from "../state/puzzle.js";
import { solution } from "../state/session.js";
import { labelled } from "../ui/controls.js";
import { ARROWS, box, button, element } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { placeOf } from "../ui/wording.js";

/**
 * @typedef {import("../state/types.js").Cell} Cell
 * @typedef {{rows: string[][], cursor: Cell, text: string, bank: string}} Draft
 *   An empty tile is a hole, or not typed yet. `text` is what the Board box held for these rows,
 *   and `bank` the words that stood with them there, which must outlive the rewriting of that box.
 */

const LONGEST_SIDE = 50;
// With nothing to delete, a phone's keyboard would not report Backspace.
const FILLER = "\u00a0";

export const draft = signal(/** @type {Draft | null} */ (null));
export const editing = computed(() => draft.value !== null);

export const tileInput = live(
  element("input", {
    className: "tile-input",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: false,
  }),
  () => {
    const { rows, cursor } = draft.value ?? {};
    const tile = (cursor && rows?.[cursor[0]][cursor[1]]) || "empty";
    return { hidden: !cursor, ariaLabel: `Tile in ${placeOf(cursor ?? [0, 0])}: ${tile}` };
  },
);
tileInput.setAttribute("autocorrect", "off");

export const editorBar = box(
  "editor-bar",
  sizeField("Rows", 0),
  sizeField("Columns", 1),
  button("Done", stopEditing, "primary"),
);

export function startNewBoard() {
  changeBoard("");
  const [height, width] = game.peek().size;
  startEditing(resized([], height, width));
}

/** @param {import("../state/types.js").Rows} rows */
export function startEditing(rows) {
  const tiles = rows.map((row) => row.map((tile) => tile ?? ""));
  draft.value = { rows: tiles, cursor: [0, 0], text: puzzle.peek().board, bank: bankOnBoard() };
  moveTo([0, 0]);
}

function bankOnBoard() {
  const read = solution.peek();
  if (!read?.from_bank || puzzle.peek().words.trim()) return "";
  const found = read.words.flatMap(({ spellings }) => spellings);
  return [...found, ...read.missing, ...read.unfinished].join("\n");
}

export function stopEditing() {
  const hadFocus = [tileInput, editorBar].some((part) => part.contains(document.activeElement));
  draft.value = null;
  typing.value = false;
  if (hadFocus) document.getElementById("board")?.focus({ preventScroll: true });
}

/** @param {Cell} cursor */
export function moveTo(cursor) {
  draft.value = { ...current(), cursor };
  tileInput.focus({ preventScroll: true });
  refill();
}

// The board or the game was changed some other way, so the draft is out of date.
const board = computed(() => puzzle.value.board);
effect(() => {
  if (board.value !== draft.peek()?.text) draft.value = null;
});
game.subscribe(() => {
  draft.value = null;
});

tileInput.addEventListener("compositionend", takeLetters);
tileInput.oninput = (event) => {
  if (event instanceof InputEvent && event.isComposing) return;
  if (tileInput.value) takeLetters();
  else erase();
};
tileInput.onkeydown = (event) => {
  const step = ARROWS[event.key];
  if (event.isComposing || !(step || ["Enter", "Escape"].includes(event.key))) return;
  event.preventDefault();
  if (!step) return stopEditing();
  moveTo(moved(current().cursor, step, current().rows));
};

function takeLetters() {
  // A letter with its marks, a digit, a blank; or a space or a dot for a hole.
  const typed = tileInput.value.match(/\p{L}\p{M}*|\p{N}|[?. ]/gu) ?? [];
  refill();
  for (const key of typed) {
    if (!draft.peek()) return;
    setTile(tileFor(key));
    if (!advance(1)) stopEditing();
  }
}

/** @param {string} key */
function tileFor(key) {
  if (". ".includes(key)) return "";
  const upper = key.toLocaleUpperCase(language.peek());
  // Shown at once, so that nobody types the U of a Qu die onto the next tile.
  if (upper === "Q" && game.peek().qIsQu && !puzzle.peek().q) return "Qu";
  return upper.length === key.length ? upper : key;
}

function erase() {
  const { rows, cursor } = current();
  if (!rows[cursor[0]][cursor[1]]) advance(-1);
  setTile("");
  refill();
}

/** @param {1 | -1} step @returns {boolean} whether there was a tile to move to */
function advance(step) {
  const { rows, cursor } = current();
  const width = rows[0].length;
  const place = cursor[0] * width + cursor[1] + step;
  const inside = place >= 0 && place < rows.length * width;
  if (inside) moveTo([Math.floor(place / width), place % width]);
  return inside;
}

/** @param {string} tile */
function setTile(tile) {
  const { rows, cursor } = current();
  write(rows.with(cursor[0], rows[cursor[0]].with(cursor[1], tile)), cursor);
}

/** @param {string[][]} rows @param {Cell} cursor */
function write(rows, cursor) {
  const lines = rows.map((row) => row.map((tile) => tile || ".").join(" "));
  const text = rows.flat().some(Boolean) ? lines.join("\n") + (rows.length > 1 ? "" : "/") : "";
  const words = puzzle.peek().words.trim() ? puzzle.peek().words : current().bank;
  batch(() => {
    draft.value = { rows, cursor, text, bank: "" };
    change({ board: text, words }, { typed: true });
  });
}

/** @param {string} label @param {0 | 1} axis */
function sizeField(label, axis) {
  const size = () => [draft.value?.rows.length ?? 1, draft.value?.rows[0].length ?? 1];
  const input = element("input", { type: "number", min: "1", max: `${LONGEST_SIDE}` });
  const side = computed(() => size()[axis]);
  live(input, () => ({ value: `${side.value}` }));
  // On `change`, not on each key: the 1 of 12 must not cut the board down to one row.
  input.onchange = () => {
    const [height, width] = size().with(
      axis,
      clamp(Math.floor(Number(input.value)), 1, LONGEST_SIDE),
    );
    write(resized(current().rows, height, width), [0, 0]);
  };
  return labelled(label, input);
}

/** @param {string[][]} rows @param {number} height @param {number} width */
function resized(rows, height, width) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => rows[row]?.[column] ?? ""),
  );
}

function refill() {
  tileInput.value = FILLER;
}

function current() {
  return /** @type {Draft} */ (draft.peek());
}
