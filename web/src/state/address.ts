/**
 * Where the user is, and the browser's history of it. Each puzzle or place is one step for Back.
 *
 * Whatever is open over the page has an entry of its own on top of the step, so that Back closes it.
 * Closed in another way, it leaves that entry behind, as `history.back()` would race with whatever
 * the user does next. The next step takes the spare entry's place, and Back passes over it.
 */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { newId } from "../storage/records";
import { type Damage, fragmentOf, type Parts, placeOf, readFragment } from "./fragment";

export interface Address {
  parts: Parts;
  /** The id of the puzzle that is open. */
  puzzle?: string;
  damage?: Damage;
}

interface Entry {
  step: string;
  puzzle?: string;
  isOnTop?: boolean;
}

type Change = "pushState" | "replaceState";

const PAUSE_MS = 320; // WebKit allows 100 changes of address in 30 seconds.

const current = signal<Address>({ ...readFragment(location.hash), puzzle: history.state?.puzzle });
export const address: ReadonlySignal<Address> = current;
export const place = computed(() => placeOf(current.value.parts));

const arrivals = new Set<(address: Address) => void>();
const closers = new Set<() => void>();
const tab = {
  entry: (history.state?.step ? history.state : { step: newId() }) as Entry,
  /** The change that the browser has yet to be told of. */
  owed: undefined as Change | undefined,
  pause: 0,
};

/** Hear of each address that comes from outside: a link, Back, Forward or `go`. */
export function onArrival(listener: (address: Address) => void): () => void {
  arrivals.add(listener);
  return () => arrivals.delete(listener);
}

/** Follow a link within the site. */
export function go(parts: Parts, damage?: Damage): void {
  closeAll();
  pushAddress({ parts, damage });
  announce();
}

export function pushAddress(next: Address): void {
  flush();
  const isSpare = tab.entry.isOnTop;
  current.value = next;
  tab.entry = { step: newId() };
  write(isSpare ? "replaceState" : "pushState");
  if (closers.size) addTopEntry();
}

/** A change within one puzzle is written a moment later, so that its answer is drawn first. */
export function replaceAddress(next: Address): void {
  const isAnother = next.puzzle !== current.peek().puzzle;
  current.value = next;
  tab.owed ??= "replaceState";
  if (isAnother) flush();
  else flushSoon();
}

/** Until the function that is returned is called, Back calls `close` and stays on this step. */
export function closeOnBack(close: () => void): () => void {
  if (!tab.entry.isOnTop) addTopEntry();
  closers.add(close);
  return () => closers.delete(close);
}

window.addEventListener("popstate", ({ state }) => {
  const [left, wasOpen] = [tab.entry, closers.size > 0];
  tab.entry = state?.step ? state : { step: newId() };
  tab.owed = undefined; // What was meant for the entry just left must not be written over this one.
  closeAll();
  if (tab.entry.step === left.step) {
    write("replaceState");
    if (left.isOnTop && !wasOpen) history.back();
  } else {
    current.value = { ...readFragment(location.hash), puzzle: tab.entry.puzzle };
    announce();
  }
});

function announce(): void {
  for (const listener of [...arrivals]) listener(current.peek());
}

function closeAll(): void {
  for (const close of closers) close();
  closers.clear();
}

function addTopEntry(): void {
  write(tab.owed ?? "replaceState");
  tab.entry = { ...tab.entry, isOnTop: true };
  write("pushState");
}

function flush(): void {
  if (tab.owed) write(tab.owed);
}

function flushSoon(): void {
  tab.pause ||= self.setTimeout(() => {
    tab.pause = 0;
    flush();
  }, PAUSE_MS);
}

function write(how: Change): void {
  const { parts, puzzle, damage } = current.peek();
  try {
    // A damaged link stays in the address as it came.
    history[how]({ ...tab.entry, puzzle }, "", damage ? undefined : fragmentOf(parts));
    tab.owed = undefined;
  } catch (error) {
    // Too many changes will be forgiven; too long an address will not.
    tab.owed = error instanceof DOMException && error.name === "SecurityError" ? how : undefined;
  }
  if (tab.owed) flushSoon();
}
