import { t } from "../language/messages";
import { solution } from "../state/answer";
import { isRare } from "../state/matches";
import { progressIn } from "../state/progress";
import { Button } from "../ui/Button";

/** Totals and hints go by the words that games accept. Rare ones are a tap away. */
export const rare = progressIn("rare", { counts: false });

export const rareCount = () => solution.value?.words.filter(isRare).length ?? 0;

export function RareSwitch() {
  const [count, { counts }] = [rareCount(), rare.value];
  if (!count) return null;
  return (
    <Button class="link rare-switch" title={t("Count rare words too")} aria-pressed={counts} onClick={() => rare.update({ counts: !counts })}>
      {t("+{count, number} rare", { count })}
    </Button>
  );
}
