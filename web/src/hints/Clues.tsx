import type { Match } from "../../generated/bridge";
import { letterCount, t } from "../language/messages";
import { lengthOf } from "../state/matches";
import { language, link } from "../state/puzzle";
import { Button } from "../ui/Button";

function clueTo({ spellings, word }: Match): string {
  const { words, clues } = link.value;
  const given = [word, ...spellings].map((text) => text.toLowerCase());
  const line = words.split("\n").findIndex((entry) => given.includes(entry.toLowerCase()));
  return clues.split("\n")[line] ?? "";
}

/** Whether a made puzzle keeps this word of its bank from the player. One with no clue is listed. */
export const isSecret = (match: Match) =>
  link.value.shows === "none" || (link.value.shows === "clues" && clueTo(match) !== "");

interface Props {
  words: Match[];
  isFound(match: Match): boolean;
  chosen?: Match;
  onChoose(match: Match): void;
}

/** Each clue stands in place of its word, until that is found. */
export const Clues = ({ words, isFound, chosen, onChoose }: Props) => (
  <ul class="clues" aria-label={t("Clues")}>
    {words.map((match) => (
      <li key={match.letters}>
        <Button
          class="quiet"
          aria-current={match === chosen || undefined}
          onClick={() => onChoose(match)}
        >
          <bdi lang={language.value} class={isFound(match) ? "struck" : undefined}>
            {clueTo(match) || match.word}
          </bdi>{" "}
          {isSecret(match) &&
            (isFound(match) ? <b>{match.word}</b> : <small>{letterCount(lengthOf(match))}</small>)}
        </Button>
      </li>
    ))}
  </ul>
);
