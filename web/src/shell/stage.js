/** The middle of the page: the board, with whatever the view puts on it, and its tools. */

import { computed, effect, signal } from "@preact/signals-core";
import { BoardCanvas } from "../board/canvas.js";
import { palette } from "../board/palette.js";
import { moved } from "../board/viewport.js";
import { board } from "../state/board.js";
import { game, puzzle } from "../state/puzzle.js";
import { rollDice, solution } from "../state/session.js";
import { ARROWS, byId, iconButton } from "../ui/dom.js";
import { live, shownIf } from "../ui/live.js";
import { view } from "../ui/views.js";
import { cycleBonus, settingBonuses } from "./bonuses.js";
import {
  draft,
  editing,
  moveTo,
  startEditing,
  startNewBoard,
  stopEditing,
  tileInput,
} from "./tile-editor.js";

/** @typedef {import("../state/types.js").Cell} Cell */

const ZOOM = { in: 1.6, out: 1 / 1.6, whole: 0 };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": ZOOM.in, "=": ZOOM.in, "-": ZOOM.out, 0: ZOOM.whole };

/** The keyboard's place on the grid. */
export const cursor = signal(/** @type {Cell | null} */ (null));

/** What the view in front has to show, unless the tiles are being changed. */
export const showing = computed(() => {
  const busy = editing.value || settingBonuses.value;
  return (solution.value && !busy && view.value?.showing()) || {};
});

/** The board as read; or, while there is none, empty tiles. */
export const rows = computed(() => {
  const [height, width] = game.value.size;
  return draft.value?.rows ?? board.value ?? Array(height).fill(Array(width).fill(""));
});

export const badges = computed(() => [
  ...((!editing.value && solution.value?.tiles) || []),
  ...(showing.value.overlay?.badges ?? []),
]);

export function startStage() {
  const surface = byId("board", HTMLCanvasElement);
  const canvas = new BoardCanvas(surface, chooseTile);
  effect(() => canvas.show(sceneNow(), palette.value));
  surface.onkeydown = (event) => {
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (plain && press(event.key, canvas)) event.preventDefault();
  };
  surface.onblur = () => {
    cursor.value = null;
  };
  surface.after(tileInput);
  byId("zoom", HTMLElement).append(
    iconButton("plus", "Zoom in", () => canvas.zoom(ZOOM.in)),
    iconButton("minus", "Zoom out", () => canvas.zoom(ZOOM.out)),
    iconButton("fit", "Show the whole grid", () => canvas.zoom(ZOOM.whole)),
  );
  startTools();
}

function startTools() {
  byId("new", HTMLElement).onclick = startNewBoard;
  shownIf(byId("roll", HTMLElement), () => game.value.dice).onclick = rollDice;
  const edit = live(byId("edit", HTMLButtonElement), () => ({
    ariaPressed: `${editing.value}`,
    // Editing tiles rewrites the Board box, so not while that holds text that was not understood.
    disabled: !editing.value && !solution.value && Boolean(puzzle.value.board.trim()),
  }));
  edit.onclick = () => (editing.value ? stopEditing() : startEditing(rows.value));
}

/** @param {string} key @param {BoardCanvas} canvas @returns {boolean} whether the key was used */
function press(key, canvas) {
  const [step, zoom] = [ARROWS[key], ZOOM_KEYS[key]];
  if (step) {
    cursor.value = cursor.value ? moved(cursor.value, step, rows.value) : [0, 0];
  } else if (key === "Enter" || (key === " " && cursor.value)) {
    cursor.value ??= [0, 0];
    chooseTile(cursor.value);
  } else if (zoom !== undefined) {
    canvas.zoom(zoom);
  } else {
    return false;
  }
  return true;
}

/** @param {Cell} cell */
function chooseTile(cell) {
  if (!editing.value && !puzzle.value.board.trim()) startEditing(rows.value);
  if (editing.value) moveTo(cell);
  else if (settingBonuses.value) cycleBonus(cell);
  else if (solution.value?.board[cell[0]]?.[cell[1]]) view.value?.onTile?.(cell);
}

/** @returns {import("../board/scene.js").Scene} */
function sceneNow() {
  return {
    ...showing.value.overlay,
    rows: rows.value,
    look: game.value.search,
    badges: badges.value,
    cursor: draft.value?.cursor ?? cursor.value,
  };
}
