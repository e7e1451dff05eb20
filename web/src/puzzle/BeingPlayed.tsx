/** While a round runs, no other screen gives away its board's words. */

import { computed } from "@preact/signals";
import { t } from "../language/messages";
import { runningLink, stopClock } from "../state/clock";
import { link } from "../state/puzzle";
import { lettersOf } from "../state/rounds";
import { Button } from "../ui/Button";

export const isBeingPlayed = computed(
  () => runningLink.value !== null && lettersOf(runningLink.value) === lettersOf(link.value),
);

export const BeingPlayed = () => (
  <div class="view scrolling">
    <p role="status">{t("A round is running on this board, so its answers are hidden.")}</p>
    <Button onClick={stopClock}>{t("End the round and show them")}</Button>
  </div>
);
