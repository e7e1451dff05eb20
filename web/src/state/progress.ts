/** How far the user has got with the puzzle. It is kept with the puzzle, through any correction. */

import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Stored } from "../storage/records";
import { notePuzzle, puzzle } from "./puzzle";

/** One view's part of the progress. */
export function progressIn<Kept extends object>(name: string, defaults: Kept): Stored<Kept> {
  const kept = computed(() => puzzle.value.progress[name]);
  const record = computed(() => ({ ...defaults, ...kept.value }));
  return {
    get value() {
      return record.value;
    },
    update(changes) {
      const progress = { ...puzzle.peek().progress, [name]: { ...record.peek(), ...changes } };
      notePuzzle({ progress, usedAt: Date.now(), games: undefined });
    },
  };
}

/** Keeps a view's progress in a few words, for the list of recent puzzles. */
export function useTally(tally: string | false | null | undefined): void {
  useLayoutEffect(() => {
    if (tally) notePuzzle({ tally });
  }, [tally]);
}
