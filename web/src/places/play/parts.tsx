/** What several of Play's screens have. */

import type { ComponentChildren } from "preact";
import { clockTime, t } from "../../language/messages";
import { runningLink, secondsLeft, stopClock } from "../../state/clock";
import { gameNamed } from "../../state/games";
import { stored } from "../../storage/records";
import { Bar } from "../../ui/Bar";
import { Button, singleTap } from "../../ui/Button";
import { Remark, Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";

const LENGTHS = [60, 120, 180, 300, 600];
const HURRY_SECONDS = 10;

/** What the user last chose. With no `seconds`, a round has its game's usual length. */
export const choices = stored<{
  game: string;
  shape: string;
  language?: string;
  seconds?: number;
  /** What a challenge calls its sender. */
  name: string;
}>("play", { game: "boggle", shape: "", name: "" });

const usualLength = (game: string) => gameNamed(game).roundSeconds ?? 0;

export const chosenLength = (game: string) => choices.value.seconds ?? usualLength(game);

export const lengthText = (seconds: number) => (seconds ? clockTime(seconds) : t("No clock"));

export function LengthChoice({ game }: { game: string }) {
  const [usual, chosen] = [usualLength(game), chosenLength(game)];
  const timed = [...new Set([...LENGTHS, usual, chosen])].filter(Boolean).sort((a, b) => a - b);
  return (
    <Select
      label={t("Time")}
      choices={[...timed, 0].map((seconds) => [`${seconds}`, lengthText(seconds)])}
      value={`${chosen}`}
      onChoose={(text) => choices.update({ seconds: +text === usual ? undefined : +text })}
    />
  );
}

/** There is one clock. */
export const OtherRound = () => (
  <Remark>{runningLink.value && t("Starting this round ends the one that is running.")}</Remark>
);

/** A screen's name, with the way back to Play's first screen. */
export const Heading = ({ title, children }: { title: string; children?: ComponentChildren }) => (
  <Bar>
    <Link class="button icon" to={{ place: "play" }} aria-label={t("Back to Play")}>
      <Icon name="back" />
    </Link>
    <h2>{title}</h2>
    {children}
  </Bar>
);

export function ClockBar() {
  const seconds = secondsLeft.value;
  const isHurry = seconds !== null && seconds <= HURRY_SECONDS;
  return (
    <Bar>
      <span role="timer" class={isHurry ? "clock wrong" : "clock"}>
        {seconds === null ? t("No clock") : clockTime(seconds)}
      </span>
      <Button class="end-round" onClick={singleTap(stopClock)}>
        {t("End the round")}
      </Button>
    </Bar>
  );
}
