/** What Solve says of a board that is also Play's. */

import { computed } from "@preact/signals";
import { t } from "../../language/messages";
import { go } from "../../state/address";
import { runningLink, stopClock } from "../../state/clock";
import { link, puzzle } from "../../state/puzzle";
import { lettersOf, roundWith } from "../../state/rounds";
import { Banner } from "../../ui/Alert";
import { Button } from "../../ui/Button";

export const isBeingPlayed = computed(
  () => runningLink.value !== null && lettersOf(runningLink.value) === lettersOf(link.value),
);

export const BeingPlayed = () => (
  <div class="view scrolling">
    <p role="status">{t("A round is running on this board, so its answers are hidden.")}</p>
    <Button onClick={stopClock}>{t("End the round and show them")}</Button>
  </div>
);

/** A round that was played on this very puzzle has its id. */
export function PlayedBefore() {
  const round = roundWith(puzzle.value.id);
  if (!round?.result) return null;
  const text = t("Your round on this board made {score, plural, one {# point} other {# points}}.", {
    score: round.result.score,
  });
  return (
    <Banner text={text}>
      <Button class="link" onClick={() => go(round.link)}>
        {t("See the round")}
      </Button>
    </Banner>
  );
}
