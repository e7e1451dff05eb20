/** Who sits at the table, and what each has written. The same people play the next board. */

import { batch, computed } from "@preact/signals-core";
import { boardKey } from "../../state/board.js";
import { stored } from "../../state/storage.js";

export const MOST_PLAYERS = 8;

const seats = stored("The players' names", () => "players", { names: ["", ""] });
const sheets = stored("The players' words", () => `table:${boardKey.value}`, {
  lists: /** @type {string[]} */ ([]),
});

export const names = computed(() => seats.value.names);
export const lists = computed(() => names.value.map((_, seat) => sheets.value.lists[seat] ?? ""));

/** @param {number} seat */
export const nameAt = (seat) => names.value[seat]?.trim() || `Player ${seat + 1}`;

/** @param {number} seat @param {string} name */
export function rename(seat, name) {
  seats.update({ names: names.value.with(seat, name) });
}

/** @param {number} seat @param {string} words */
export function write(seat, words) {
  sheets.update({ lists: lists.value.with(seat, words) });
}

export function addPlayer() {
  seats.update({ names: [...names.value, ""] });
}

/** @param {number} seat */
export function removePlayer(seat) {
  batch(() => {
    sheets.update({ lists: lists.value.toSpliced(seat, 1) });
    seats.update({ names: names.value.toSpliced(seat, 1) });
  });
}
