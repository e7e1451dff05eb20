/** How things stand with the puzzle in view. */

import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../language/messages";
import { address } from "../state/address";
import { failure, keepSolving, solution, work } from "../state/answer";
import type { Damage } from "../state/fragment";
import { isTyping, type PageState, type Refusal, usePageState } from "../state/notices";
import { isOutage, isStarting, retry } from "../state/python";

export const problem = computed((): Refusal | null => {
  const [{ damage }, error] = [address.value, failure.value];
  if (damage) return { text: damageText(damage) };
  if (error && isOutage(error))
    return { text: error.message, remedy: { label: t("Retry"), run: retry } };
  return error && !isTyping.value ? { text: error.message } : null;
});

/** Solves the puzzle for as long as the component is rendered. */
export function useSolving(): void {
  useLayoutEffect(keepSolving, []);
  usePageState(state);
}

function state(): PageState {
  if (problem.value) return "error";
  if (isStarting.value) return "loading";
  if (work.value) return "solving";
  return solution.value ? "solved" : "ready";
}

function damageText(damage: Damage): string {
  switch (damage.kind) {
    case "cut":
      return t(
        'This link is damaged in its "{part}" part, perhaps cut short. Check what is shown, and correct it.',
        { part: damage.part },
      );
    case "seal":
      return t("This puzzle's link is damaged, perhaps cut short. Ask for the whole of it.");
    case "newer":
      return t("This link is from a newer version of Wordtrail. Reload the page to update it.");
    case "unknown":
      return t("This link is damaged: it names no game or board after the #.");
  }
}
