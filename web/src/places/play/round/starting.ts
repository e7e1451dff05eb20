/** What a round is played on, and starting it. */

import { batch } from "@preact/signals";
import { shownLocale, t } from "../../../language/messages";
import { startClock } from "../../../state/clock";
import type { Parts } from "../../../state/fragment";
import { gameNamed, languageCoded } from "../../../state/games";
import { language, startPuzzle } from "../../../state/puzzle";
import { addRound, allRounds, type Round } from "../../../state/rounds";
import { linkFrom } from "../../../state/saved";
import { newId } from "../../../storage/records";
import { choices } from "../parts";

export const DAILY_GAME = "boggle";

export type Plan = Pick<Round, "seconds" | "day"> & { link: Parts; rivals?: Round["rivals"] };

export function startRound({ link: parts, seconds, day, rivals = [] }: Plan): void {
  const id = newId();
  const link = linkFrom({ ...parts, view: "round", round: id });
  batch(() => {
    startClock(link, seconds);
    addRound({ id, link, startedAt: Date.now(), seconds, day, found: "", traced: [], rivals });
    startPuzzle(link);
  });
}

/** Until one is chosen here, it is the one in use in Solve. */
export const chosenLanguage = () => languageCoded(choices.value.language ?? language.value).code;

/** By the user's own calendar, as in 2027-01-31. */
export function today(): string {
  const now = new Date(Date.now());
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export const dayText = (day: string) =>
  new Date(`${day}T12:00`).toLocaleDateString(shownLocale(), { dateStyle: "medium" });

export const todaysRound = (code: string) =>
  allRounds().findLast(
    ({ day, link }) => day === today() && languageCoded(link.language).code === code,
  );

export function roundTitle({ link, day }: Pick<Round, "link" | "day">): string {
  if (day === today()) return t("Today's board");
  if (day) return t("The board of {date}", { date: dayText(day) });
  return link.title || t(gameNamed(link.game).title);
}
