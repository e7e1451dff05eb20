/** The user's own word lists, each kept as UTF-8. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { createStore, del, get, set, values } from "idb-keyval";
import { keepSaving, orNull, STORAGE_VERSION, stopSaving } from "./records";

export interface List {
  id: string;
  name: string;
  count: number;
  bytes: Uint8Array<ArrayBuffer>;
  /** The name that it came under, if it has been given another. */
  file?: string;
  version?: number;
}

const loaded = signal<List[]>([]);
/** Empty until `loadLists`, since solving needs only the one in use. */
export const lists: ReadonlySignal<List[]> = loaded;
/** What could not be saved still holds for this visit. */
const unsaved = new Map<string, List>();

const store = () => createStore("wordtrail-lists", "lists");
const otherTabs = new BroadcastChannel("wordtrail-lists");
otherTabs.onmessage = loadLists;

export async function loadLists(): Promise<void> {
  const saved = (await orNull(() => values<List>(store()))) ?? [];
  const all = [...saved.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  loaded.value = all.sort((a, b) => a.name.localeCompare(b.name));
}

export const savedList = async (id: string) =>
  unsaved.get(id) ?? (await orNull(() => get<List>(id, store())));

export async function saveList(list: List): Promise<void> {
  const current = { version: STORAGE_VERSION, ...list };
  unsaved.set(list.id, current);
  // Safari otherwise clears a site's storage after a week unused.
  navigator.storage?.persist?.().catch(() => {});
  await keepSaving(list.id, async () => {
    await set(list.id, current, store());
    unsaved.delete(list.id);
    otherTabs.postMessage(null);
  });
  await loadLists();
}

export async function deleteList(id: string): Promise<void> {
  unsaved.delete(id);
  stopSaving(id);
  await orNull(() => del(id, store()));
  otherTabs.postMessage(null);
  await loadLists();
}
