/** The user's own word lists, each kept as the very bytes of the file that they gave. */

import { signal } from "@preact/signals-core";
import { createStore, del, get, set, values } from "idb-keyval";
import { PuzzleError } from "../runtime/solver.js";
import { reportUnsaved } from "./notices.js";
import { settings } from "./settings.js";
import { STORAGE_VERSION } from "./storage.js";

/** @typedef {{version: number, id: string, name: string, count: number, bytes: Uint8Array<ArrayBuffer>}} List */

/** Empty until `loadLists`, since solving needs only the one in use. */
export const lists = signal(/** @type {List[]} */ ([]));

const store = () => createStore("wordtrail-lists", "lists");

export async function loadLists() {
  /** @type {List[]} */
  const saved = await attempt(() => values(store()), []);
  const unsaved = lists.peek().filter((list) => !saved.some(({ id }) => id === list.id));
  lists.value = [...saved, ...unsaved].sort((a, b) => a.name.localeCompare(b.name));
}

/** @param {{id: string, name: string}} wanted @returns {Promise<Uint8Array>} */
export async function bytesOfList({ id, name }) {
  const known = lists.peek().find((list) => list.id === id);
  const list = known ?? (await attempt(() => get(id, store()), undefined));
  if (list) return list.bytes;
  throw new PuzzleError(`The list "${name}" is not on this device; choose another in Options.`);
}

/** Add a list, or save its new name. @param {Omit<List, "version">} fields */
export async function saveList(fields) {
  const list = { ...fields, version: STORAGE_VERSION };
  const known = lists.peek().some(({ id }) => id === list.id);
  lists.value = known
    ? lists.peek().map((other) => (other.id === list.id ? list : other))
    : [...lists.peek(), list];
  if (!known || settings.value.list?.id === list.id) useList(list);
  try {
    await set(list.id, list, store());
  } catch (error) {
    reportUnsaved(`The list "${list.name}"`, error);
  }
}

/** @param {List} list */
export async function deleteList(list) {
  lists.value = lists.peek().filter(({ id }) => id !== list.id);
  if (settings.value.list?.id === list.id) useList(null);
  await attempt(() => del(list.id, store()), undefined);
}

/** @param {List | null} list null for the bundled one */
export function useList(list) {
  settings.update({ list: list && { id: list.id, name: list.name } });
}

/**
 * Blocked storage holds nothing; the user hears of it when something is to be saved.
 * @template Result @param {() => Promise<Result>} action @param {Result} otherwise
 */
async function attempt(action, otherwise) {
  try {
    return await action();
  } catch {
    return otherwise;
  }
}
