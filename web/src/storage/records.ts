/** Records kept on the device. Keys have a prefix, as sites on GitHub Pages share an origin. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";

export const STORAGE_VERSION = 3;
const PREFIX = "wordtrail:";
const RETRY_MS = 3000;

export type Trouble = "full" | "blocked" | "newer";

/** What could not be saved still holds for this visit. */
const unsaved = new Map<string, object>();
const failures = signal<Record<string, { trouble: Trouble; retry: number }>>({});
const changes = signal(0);
addEventListener("storage", () => changes.value++);

/** Why something is not saved, for as long as it is not. */
export const storageTrouble = computed(() => Object.values(failures.value).at(-1)?.trouble);
/** Counts the changes to any record, in this tab or another. */
export const revision: ReadonlySignal<number> = changes;

export interface Stored<Kept> {
  readonly value: Kept;
  update(changes: Partial<Kept>): void;
}

/** One record, which signals follow. */
export function stored<Kept extends object>(key: string, defaults: Kept): Stored<Kept> {
  // As text, so that a change to another record wakes nobody.
  const text = computed(() => {
    changes.value;
    return JSON.stringify({ ...defaults, ...read(key) });
  });
  const record = computed((): Kept => JSON.parse(text.value));
  return {
    get value() {
      return record.value;
    },
    update: (changed) => write(key, { ...record.peek(), ...changed }),
  };
}

export function read<Kept extends object>(key: string): (Kept & { version?: number }) | null {
  const kept = unsaved.get(key) ?? saved(key);
  return kept as Kept | null;
}

export function keysStarting(start: string): string[] {
  const keys = quietly(() => Object.keys(localStorage)) ?? [];
  const ours = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...ours, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

export function write(key: string, record: object): void {
  unsaved.set(key, record);
  keepSaving(key, () => {
    if ((saved(key)?.version ?? 0) > STORAGE_VERSION) throw new RangeError(key);
    localStorage.setItem(PREFIX + key, JSON.stringify({ ...record, version: STORAGE_VERSION }));
    unsaved.delete(key);
  });
  changes.value = changes.peek() + 1;
}

export function remove(key: string): void {
  unsaved.delete(key);
  stopSaving(key);
  quietly(() => localStorage.removeItem(PREFIX + key));
  changes.value = changes.peek() + 1;
}

export const isSaved = (key: string) => !unsaved.has(key);

/** Try until it works. */
export async function keepSaving(key: string, save: () => unknown): Promise<void> {
  clearTimeout(failures.peek()[key]?.retry);
  try {
    await (async () => save())();
    stopSaving(key);
  } catch (error) {
    clearTimeout(failures.peek()[key]?.retry);
    const retry = self.setTimeout(() => keepSaving(key, save), RETRY_MS);
    failures.value = { ...failures.peek(), [key]: { trouble: troubleOf(error), retry } };
  }
}

export function stopSaving(key: string): void {
  const { [key]: failure, ...others } = failures.peek();
  clearTimeout(failure?.retry);
  if (failure) failures.value = others;
}

function troubleOf(error: unknown): Trouble {
  if (error instanceof RangeError) return "newer";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

const saved = (key: string): { version?: number } | null =>
  quietly(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"));

/** Blocked storage holds nothing. The user hears of it only when something is to be saved. */
function quietly<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

/** The same, for IndexedDB. */
export const orNull = async <Result>(action: () => Promise<Result>) =>
  (await quietly(action)?.catch(() => null)) ?? null;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
