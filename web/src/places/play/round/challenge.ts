/** A challenge: a board, its rules and one player's result, sealed in a link. */

import { t } from "../../../language/messages";
import { type Parts, urlOf } from "../../../state/fragment";
import { allRounds, lettersOf, type Result, type Rival, type Round } from "../../../state/rounds";
import { linkFrom, optionsIn } from "../../../state/saved";
import { seal, unseal } from "../../../state/seal";
import { wordsFor } from "../../../state/settings";
import type { Plan } from "./starting";

export const LONGEST_NAME = 24;
const LONGEST_ROUND = 3600;

export const rivalName = ({ name }: Rival) => name || t("Your friend");

export function challengeUrl(round: Round, result: Result, name: string): string {
  const { list, added, banned } = wordsFor(round.link);
  const parts = {
    ...round.link,
    view: "",
    standard: "",
    day: round.day ?? "",
    seconds: `${round.seconds}`,
    name: name.trim(),
    score: `${result.score}`,
    had: result.words.map(({ letters }) => letters).join(" "),
    seen: result.wasSeen ? "1" : "",
    own: list || added.trim() || banned.trim() ? "1" : "",
  };
  const set = Object.entries(parts).filter(([, text]) => text);
  return urlOf({ place: "play", challenge: seal(Object.fromEntries(set)) });
}

/** Nothing, if the link is damaged. */
export function readChallenge(sealed: string): (Plan & { rival: Rival }) | undefined {
  const parts = unseal(sealed);
  if (!parts?.board) return;
  const { round: id = "", day = "", name = "", had = "", seen, own } = parts;
  const [score, seconds] = [Number(parts.score), Number(parts.seconds)];
  const isCount = (number: number) => Number.isInteger(number) && number >= 0;
  if (!isCount(score) || !isCount(seconds) || seconds > LONGEST_ROUND) return;
  const rival = {
    id,
    name: name.slice(0, LONGEST_NAME),
    score,
    seconds,
    words: [...new Set(had.split(" ").filter(Boolean))],
    wasSeen: Boolean(seen),
    hasOwnWords: Boolean(own),
  };
  const link = linkFrom({ ...parts, standard: "1" });
  return { link, seconds, day: Date.parse(day) ? day : undefined, rival };
}

/** The round that was played here on the same board, by the same rules. */
export function roundOn(link: Parts): Round | undefined {
  const contest = (one: Parts) => JSON.stringify([one.game, lettersOf(one), optionsIn(one)]);
  return allRounds().findLast((round) => contest(round.link) === contest(link));
}
