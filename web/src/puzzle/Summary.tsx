import "./Summary.css";
import type { ComponentChildren } from "preact";
import { facts, languageName, t } from "../language/messages";
import { reading, solution, work } from "../state/answer";
import { isReadingPicture } from "../state/notices";
import { game, isBlank, language, link } from "../state/puzzle";
import { isStarting, progress } from "../state/python";
import { wordsFor } from "../state/settings";
import { Progress } from "../ui/Alert";
import { Button } from "../ui/Button";
import { openOptions } from "./Options";

interface Props {
  /** What the view has to say, once there is an answer. */
  text: string;
  /** Stands after the text. */
  extra?: ComponentChildren;
  /** Small controls at the end of the line. */
  children?: ComponentChildren;
}

/** The first line of a view, and whatever unusual has shaped the answer. */
export function Summary({ text, extra, children }: Props) {
  const done = work.value?.progress;
  const rules = unusualRules();
  return (
    <div class="summary">
      <div class="totals">
        {/* Busy, so that a screen reader waits for the last of the running totals. */}
        <p role="status" aria-busy={Boolean(work.value)}>
          {waitingText() || text}
        </p>
        {extra}
        {rules && (
          <Button class="link rules" title={t("Options")} onClick={openOptions}>
            {rules}
          </Button>
        )}
      </div>
      {done !== undefined && <Button onClick={work.value?.stop}>{t("Stop")}</Button>}
      {children}
      <Progress done={done} />
    </div>
  );
}

function waitingText(): string {
  if (isReadingPicture.value) return t("Reading the picture…");
  if (isStarting.value) return t("Starting the solver…");
  if (solution.value) return "";
  if (!work.value) return isBlank.value ? t("No board yet") : t("No answer yet");
  return progress.value === undefined ? t("Searching…") : t("Fetching the word list…");
}

export function unusualRules(): string {
  const { min, diagonal, q, directions, values } = reading.value?.options ?? {};
  const { defaults, featured } = game.value;
  const { list, added, banned } = wordsFor(link.value);
  const usesList = !solution.value?.from_bank;
  const [allowed, barred] = [added, banned].map((text) => text.match(/[^\s,;]+/g)?.length ?? 0);
  const isSwitched = diagonal !== undefined && diagonal !== defaults.diagonal;
  return facts(
    language.value !== "en" && languageName(language.value),
    usesList && list && t("Your list: {name}", { name: list.name }),
    usesList &&
      allowed &&
      t("{count, plural, one {# word allowed} other {# words allowed}}", { count: allowed }),
    usesList &&
      barred &&
      t("{count, plural, one {# word banned} other {# words banned}}", { count: barred }),
    min &&
      min !== defaults.min &&
      t("{min, plural, one {# letter or more} other {# letters or more}}", { min }),
    isSwitched &&
      !featured.includes("diagonal") &&
      (diagonal ? t("With diagonals") : t("No diagonals")),
    q && q !== defaults.q && (q === "q" ? t("Q is Q alone") : t("Q is Q or Qu")),
    directions &&
      directions.length < 8 &&
      t("{count, plural, one {# direction} other {# directions}}", { count: directions.length }),
    values?.length && t("Tile values: {values}", { values: link.value.values }),
  );
}
