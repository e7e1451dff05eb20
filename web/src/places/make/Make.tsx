import "./Make.css";
import { t } from "../../language/messages";
import { catalogue, gameNamed } from "../../state/games";
import { Progress } from "../../ui/Alert";
import { useReportedState } from "../../ui/asking";
import { Bar } from "../../ui/Bar";
import { Select } from "../../ui/fields";
import { Advice } from "./Advice";
import { game, preferences } from "./draft";
import { HandOut } from "./HandOut";
import { useMaking } from "./making";
import { Preview } from "./Preview";
import { Settings } from "./Settings";
import { Words } from "./Words";

export function Make() {
  const names: Record<string, string> = {
    "straight-line": t("Word search"),
    "word-search": t("Winding search"),
  };
  const kinds = catalogue.makers.map(
    ({ game }) => [game, names[game] ?? gameNamed(game).title] as const,
  );
  return (
    <>
      <Bar>
        <div class="make-kind">
          <Select
            label={t("Kind of puzzle")}
            choices={kinds}
            value={game.value.name}
            onChoose={(game) => preferences.update({ game })}
          />
        </div>
      </Bar>
      <Maker key={game.value.name} />
    </>
  );
}

function Maker() {
  const making = useMaking();
  const { step, error, refusal } = making;
  useReportedState({
    isWaiting: Boolean(step),
    error: error ?? (refusal && new Error(refusal.text)),
  });
  return (
    <main class="make">
      <Progress />
      <Words making={making} />
      <Settings making={making} />
      <div class="make-result">
        <Preview making={making} />
        <div class="make-foot">
          <Advice making={making} />
          <HandOut making={making} />
        </div>
      </div>
    </main>
  );
}
