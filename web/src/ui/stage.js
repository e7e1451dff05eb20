/** The middle of the page: the board with whatever the view puts on it, its tools and its caption. */

import { computed, effect } from "@preact/signals-core";
import { BoardCanvas } from "../board/canvas.js";
import { palette } from "../board/palette.js";
import { game, puzzle } from "../state/puzzle.js";
import { rollDice, solution } from "../state/session.js";
import { box, button, byId, element, filled, live } from "./dom.js";
import { cycleBonus, settingBonuses } from "./game-controls.js";
import {
  draft,
  editorBar,
  moveTo,
  startEditing,
  startNewBoard,
  stopEditing,
  tileInput,
} from "./tile-editor.js";
import { view } from "./views.js";
import { placeOf, spokenPath } from "./wording.js";

/** @typedef {import("../state/types.js").Cell} Cell */

const editing = computed(() => draft.value !== null);
const showing = computed(() => (solution.value && !editing.value && view.value?.showing()) || {});

/** The board as read; or, while there is none, empty tiles. */
const rows = computed(() => {
  const [height, width] = game.value.size;
  return draft.value?.rows ?? solution.value?.board ?? Array(height).fill(Array(width).fill(""));
});

export function startStage() {
  const [surface, spoken] = [byId("board", HTMLCanvasElement), byId("spoken", HTMLElement)];
  const canvas = new BoardCanvas(surface, byId("zoom", HTMLElement), {
    onChoose: chooseTile,
    onCursor(cell) {
      spoken.textContent = `${rows.value[cell[0]][cell[1]] || "No tile"}, ${placeOf(cell)}${smallPrint(cell)}`;
    },
  });
  surface.after(tileInput);
  effect(() => canvas.show(sceneNow(), palette.value));
  filled(byId("caption", HTMLElement), () => (editing.value ? [editorBar] : captionParts()));
  live(spoken, () => ({ textContent: spokenCaption() }));
  startTools();
}

function startTools() {
  byId("new", HTMLButtonElement).onclick = startNewBoard;
  live(byId("roll", HTMLButtonElement), () => ({ hidden: !game.value.dice })).onclick = rollDice;
  const edit = live(byId("edit", HTMLButtonElement), () => ({
    ariaPressed: `${editing.value}`,
    disabled: !editing.value && !editable(),
  }));
  edit.onclick = () => (editing.value ? stopEditing() : startEditing(rows.value));
}

/** Editing tiles rewrites the Board box, so not while that holds text that was not understood. */
function editable() {
  return Boolean(solution.value) || !puzzle.value.board.trim();
}

/** @param {Cell} cell */
function chooseTile(cell) {
  if (!editing.value && !puzzle.value.board.trim()) startEditing(rows.value);
  if (editing.value) moveTo(cell);
  else if (settingBonuses.value) cycleBonus(cell);
  else if (solution.value?.board[cell[0]][cell[1]]) view.value?.onTile?.(cell);
}

/** @returns {import("../board/scene.js").Scene} */
function sceneNow() {
  const board = { rows: rows.value, look: game.value.search };
  if (draft.value) return { ...board, marks: [{ cell: draft.value.cursor, kind: "cursor" }] };
  const overlay = settingBonuses.value ? {} : showing.value.overlay;
  return {
    ...board,
    ...overlay,
    badges: [...(solution.value?.tiles ?? []), ...(overlay?.badges ?? [])],
  };
}

/** @param {Cell} cell */
function smallPrint(cell) {
  const badges = (sceneNow().badges ?? []).filter((badge) => String(badge.cell) === String(cell));
  const facts = badges.flatMap(({ cell: _, ...facts }) => Object.entries(facts));
  return facts.map(([name, value]) => (value === null ? "" : `, ${name} ${value}`)).join("");
}

function captionParts() {
  if (settingBonuses.value)
    return [element("p", {}, "Tap a tile to step through DL, TL, DW and TW.")];
  if (!puzzle.value.board.trim()) return [element("p", {}, "Tap a tile to start typing.")];
  const { title, detail, text, action } = showing.value.caption ?? {};
  return [
    title &&
      box(
        "headline",
        element("bdi", {}, title),
        element("small", {}, detail ?? ""),
        action ? button(action.label, action.run, "link") : "",
      ),
    text && element("p", { title: text }, text),
  ];
}

function spokenCaption() {
  const { title, detail, text, path } = showing.value.caption ?? {};
  const route = path?.length ? spokenPath(path, rows.value) : "";
  return [title, detail, route, text].filter(Boolean).join(". ").replaceAll("..", ".");
}
