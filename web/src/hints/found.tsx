/** What the player has found, by tracing or typing, and what Python makes of it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Match, Path } from "../../generated/bridge";
import { facts, pointCount, t } from "../language/messages";
import { rare } from "../puzzle/RareSwitch";
import { isStopped, useAsked } from "../state/answer";
import { isRare, withWord } from "../state/matches";
import { progressIn } from "../state/progress";
import { game } from "../state/puzzle";
import type { Stored } from "../storage/records";
import { TextArea } from "../ui/fields";
import { FOUND_BOX, useTracing } from "./tracing";

export interface FoundWords {
  /** As typed. */
  found: string;
  /** The letters and the path of each word that was traced. */
  traced: [string, Path][];
}

interface Progress extends FoundWords {
  /** A word's letters, and how many of them have been revealed. */
  revealed: [string, number][];
  commonOnly: boolean | null;
  tileCounts: boolean | null;
}

const MOST_REFUSED = 5;

export const progress = progressIn<Progress>("hints", {
  found: "",
  traced: [],
  revealed: [],
  commonOnly: null,
  tileCounts: null,
});

export type Finding = ReturnType<typeof useFinding>;

/** Words are traced or typed into `kept`. At most one word of a list is chosen meanwhile. */
export function useFinding(kept: Stored<FoundWords>, commonOnly = false) {
  const { found, traced } = kept.value;
  const question = { found, traced, commonOnly, skipRare: !rare.value.counts };
  const { result: hints, error } = useAsked("hints", !isStopped.value && question);
  const [chosenLetters, setChosen] = useState("");
  const tracing = useTracing({
    question: () => ({ found: kept.value.found }),
    onStart: () => setChosen(""),
    onCount(match) {
      addTraced(kept, match);
      return facts(
        game.value.scored ? `+${pointCount(match.score)}` : t("found"),
        hints?.hidden.includes(match.letters) && t("a hidden word"),
        isRare(match) && t("rare"),
      );
    },
  });
  function choose(match?: Match) {
    tracing.dismiss();
    setChosen(match?.letters ?? "");
  }
  function type(text: string) {
    tracing.dismiss();
    kept.update({ found: text });
  }
  const refused = hints?.refused.slice(-MOST_REFUSED).join(", ");
  const caveat = isStopped.value
    ? t("Hints need a search that ran to its end.")
    : (error?.message ?? (refused && t("Not here: {words}.", { words: refused })));
  return { hints, tracing, typed: found, type, chosenLetters, choose, caveat };
}

function addTraced(kept: Stored<FoundWords>, { word, letters, path }: Match): void {
  const { found, traced } = kept.value;
  // In a typed list, a space or a mark would part one word in two.
  const entry = /^\p{L}+$/u.test(word) ? word : letters;
  kept.update({
    found: `${withWord(found, entry)}, `, // Ready for a typed one.
    traced: [...new Map(traced).set(letters, path)],
  });
}

/** How many letters of a word have been revealed. */
export const known = ({ letters }: Match) =>
  progress.value.revealed.find(([word]) => word === letters)?.[1] ?? 0;

export function reveal({ letters }: Match, count: number): void {
  progress.update({ revealed: [...new Map(progress.value.revealed).set(letters, count)] });
}

export function FoundBox({ finding, placeholder }: { finding: Finding; placeholder: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  // A word that is traced goes at the end, and should be seen to.
  useLayoutEffect(() => {
    if (finding.typed && box.current !== document.activeElement)
      box.current?.scrollTo(0, box.current.scrollHeight);
  }, [finding.typed]);
  return (
    <TextArea
      ref={box}
      id={FOUND_BOX}
      class="found-box"
      aria-label={t("Found so far")}
      placeholder={placeholder}
      value={finding.typed}
      onText={finding.type}
    />
  );
}
