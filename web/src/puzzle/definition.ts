import { useEffect, useState } from "preact/hooks";
import type { Match } from "../../generated/bridge";
import { define } from "../runtime/definitions";
import { isMasked } from "../state/matches";
import { language } from "../state/puzzle";

/** An English word's meaning. Ask only for one that the user chose, as each is a download. */
export function useDefinition(match: Match | undefined): string | undefined {
  const word = match && !isMasked(match) && language.value === "en" ? match.letters : "";
  const [known, setKnown] = useState<{ word: string; text: string }>();
  useEffect(() => {
    let isWanted = true;
    define(word).then(
      (entry) => {
        if (!entry || !isWanted) return;
        const from = entry.headword === word ? "" : `${entry.headword}, `;
        setKnown({ word, text: `${from}${entry.partOfSpeech}: ${entry.gloss}` });
      },
      () => {}, // Offline, a word goes without.
    );
    return () => {
      isWanted = false;
    };
  }, [word]);
  return known?.word === word ? known.text : undefined;
}
