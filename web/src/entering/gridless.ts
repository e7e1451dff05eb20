import { type ReadonlySignal, signal } from "@preact/signals";
import { type Refusal, refusal } from "../state/notices";
import type { Puzzle } from "../state/saved";

interface Gridless {
  pdf?: Blob;
  page?: Puzzle["page"];
  refusal: Refusal | null;
}

const lastGridless = signal<Gridless | undefined>(undefined);
/** A PDF's page that had no grid, and what the user was told. Its other pages can still be tried. */
export const gridless: ReadonlySignal<Gridless | undefined> = lastGridless;

export function offerOtherPages(pdf: Gridless["pdf"], page: Gridless["page"]): void {
  lastGridless.value = { pdf, page, refusal: refusal.peek() };
}
