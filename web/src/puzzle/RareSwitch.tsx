import type { Match } from "../../generated/bridge";
import { t } from "../language/messages";
import { solution } from "../state/answer";
import { isRare } from "../state/matches";
import { progressIn } from "../state/progress";
import { Button } from "../ui/Button";

/** Totals and hints go by the words that games accept. Rare ones are a tap away. */
export const rare = progressIn("rare", { counts: false });

/** A test of whether a word is in the totals. */
export function counts(): (match: Match) => boolean {
  const all = rare.value.counts;
  return (match) => all || !isRare(match);
}

export const rareCount = () => solution.value?.words.filter(isRare).length ?? 0;

export function RareSwitch() {
  const [count, isOn] = [rareCount(), rare.value.counts];
  if (!count) return null;
  return (
    <Button
      class="link rare-switch"
      title={t("Count rare words too")}
      aria-pressed={isOn}
      onClick={() => rare.update({ counts: !isOn })}
    >
      {t("+{count, number} rare", { count })}
    </Button>
  );
}
