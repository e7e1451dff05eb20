/** Small records kept on the device. Keys have a prefix, as sites on GitHub Pages share an origin. */

import { computed, signal } from "@preact/signals-core";
import { reportUnsaved, storageTrouble } from "./notices.js";

export const STORAGE_VERSION = 1;

/** @type {Map<string, object>} What could not be saved still holds for this visit. */
const unsaved = new Map();
const revision = signal(0);
addEventListener("storage", () => revision.value++);

/**
 * @template {object} Kept
 * @param {string} what its name in a message
 * @param {() => string} key may depend on signals
 * @param {Kept} defaults
 */
export function stored(what, key, defaults) {
  const fullKey = () => `wordtrail:${key()}`;
  const record = computed(() => {
    revision.value;
    return /** @type {Kept} */ ({ ...defaults, ...(unsaved.get(fullKey()) ?? read(fullKey())) });
  });
  return {
    get value() {
      return record.value;
    },
    /** @param {Partial<Kept>} changes */
    update(changes) {
      write(what, fullKey(), { ...record.peek(), ...changes });
      revision.value++;
    },
  };
}

/** A short key for a long text (FNV-1a). @param {string} text */
export function digest(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** @param {string} key @returns {{version?: number}} */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} what @param {string} key @param {object} record */
function write(what, key, record) {
  unsaved.set(key, record);
  if ((read(key).version ?? STORAGE_VERSION) > STORAGE_VERSION) {
    storageTrouble.value = `${what} came from a newer version of Wordtrail; reload to save changes.`;
    return;
  }
  try {
    localStorage.setItem(key, JSON.stringify({ ...record, version: STORAGE_VERSION }));
    unsaved.delete(key);
  } catch (error) {
    reportUnsaved(what, error);
  }
}
