/** Telling the search for covers which words are right, and which are wrong. */

import { useState } from "preact/hooks";
import type { Match } from "../../generated/bridge";
import { t } from "../language/messages";
import { solution } from "../state/answer";
import { shownWord, withWord } from "../state/matches";
import { correctPuzzle, link } from "../state/puzzle";
import { ActionLink } from "../ui/Button";

/** The found words as Python read them: each one's letters, and the entry that gave them. */
const locked = () => new Map(solution.value?.locked);

/** One that was just locked counts before Python has answered again. */
export const isLocked = ({ letters }: Match) =>
  locked().has(letters) || link.value.found.split(", ").includes(letters);

export function setLocked(match: Match, on: boolean): void {
  correctPuzzle({ found: on ? withWord(link.peek().found, match.letters) : foundWithout(match) });
}

function reject(match: Match): void {
  correctPuzzle({
    found: foundWithout(match),
    rejected: withWord(link.peek().rejected, match.letters),
  });
}

function foundWithout(match: Match): string {
  if (!isLocked(match)) return link.peek().found;
  return [...locked()]
    .flatMap(([letters, entry]) => (letters === match.letters ? [] : [entry]))
    .join(", ");
}

/** Rulings that change the whole answer. `note` says what the last one did, and offers to undo it. */
export function useRulings() {
  const [last, setLast] = useState<{
    text: string;
    before: Record<string, string>;
    after: string;
  }>();
  const state = () => `${link.value.found}/${link.value.rejected}`;
  function rule(match: Match, isRight: boolean) {
    const [{ found, rejected }, word] = [link.peek(), shownWord(match)];
    if (isRight) setLocked(match, true);
    else reject(match);
    const text = isRight
      ? t("“{word}” now counts as part of the answer.", { word })
      : t("“{word}” is now left out of the answer.", { word });
    setLast({ text, before: { found, rejected }, after: state() });
  }
  const note = last?.after === state() && (
    <p class="aside">
      {last.text}{" "}
      <ActionLink action={{ label: t("Undo"), run: () => correctPuzzle(last.before) }} />
    </p>
  );
  return { rule, note };
}
