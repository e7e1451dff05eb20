/** With no link, the page opens where it was left. */

import { computed } from "@preact/signals";
import { address, place, replaceAddress } from "../state/address";
import type { Place } from "../state/fragment";
import { savedPuzzle } from "../state/saved";
import { read, write } from "../storage/records";

interface Visit {
  place: Place;
  puzzle?: string;
}

export function returnToLastVisit(): void {
  const last = !location.hash && read<Visit>("visit");
  if (last) {
    const saved = savedPuzzle(last.puzzle);
    replaceAddress({ parts: saved?.link ?? { place: last.place }, puzzle: saved?.id });
  }
  const visit = computed(() =>
    JSON.stringify({ place: place.value, puzzle: address.value.puzzle }),
  );
  visit.subscribe((text) => write("visit", JSON.parse(text)));
}
