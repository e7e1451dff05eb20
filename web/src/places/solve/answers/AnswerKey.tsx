import type { Solution } from "../../../../generated/bridge";
import { cssColour, LIGHT } from "../../../board/palette";
import { trailsOf } from "../../../board/scene";
import { t } from "../../../language/messages";
import { counts } from "../../../puzzle/RareSwitch";
import { shownWord } from "../../../state/matches";
import { game } from "../../../state/puzzle";
import { Swatch } from "../../../ui/fields";
import { drawingOf } from "./SaveMenu";

const MOST_DRAWN = 120;

/** For printing: the grid and all the words that count, whatever the filter holds. */
export function AnswerKey({ solved }: { solved: Solution }) {
  const { from_bank, missing, leftover } = solved;
  const words = solved.words.filter(counts());
  // A dictionary's winding paths, all together, would only be a tangle.
  const drawn = from_bank ? words : words.slice(0, game.value.search === "lines" ? MOST_DRAWN : 0);
  const drawing = drawingOf(solved, { trails: drawn.flatMap(trailsOf) }, LIGHT);
  return (
    <div class="answer-key">
      <h2>{t("Answer key")}</h2>
      <div ref={(box) => box?.replaceChildren(drawing)} />
      <ul>
        {words.map((match, place) => (
          <li key={match.word}>
            {place < drawn.length && <Swatch colour={cssColour(place, LIGHT)} />}
            {shownWord(match)}
          </li>
        ))}
      </ul>
      {missing.length > 0 && (
        <p>{t("Not on the board: {words}.", { words: missing.join(", ") })}</p>
      )}
      {from_bank && leftover && <p>{t("Letters left over: {letters}", { letters: leftover })}</p>}
    </div>
  );
}
