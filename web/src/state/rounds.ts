/** Rounds played alone, a record for each. A round's result is written once, and never again. */

import type { Match, Path, Rows } from "../../generated/bridge";
import { keysStarting, read, remove, revision, stored, write } from "../storage/records";
import { requestFor } from "./answer";
import { runningLink } from "./clock";
import type { Parts } from "./fragment";
import { gameNamed } from "./games";
import { isCommon, pointsFor } from "./matches";
import { ask } from "./python";
import { hasProgress, linkFrom, optionsIn, savedPuzzles } from "./saved";

export interface Round {
  id: string;
  link: Parts;
  startedAt: number;
  /** 0 is no limit. */
  seconds: number;
  /** The date, if it is that day's board. */
  day?: string;
  /** As typed, and the path of each word that was traced. */
  found: string;
  traced: [string, Path][];
  /** What friends made of the same board. */
  rivals: Rival[];
  result?: Result;
}

export interface Result {
  score: number;
  words: Pick<Match, "word" | "letters" | "score" | "masked">[];
  /** How many of the board's common words were found, and how many it has. */
  common: [found: number, all: number];
  /** A board whose answers were seen sets no best. */
  wasSeen: boolean;
  /** The best score before this round. */
  toBeat?: number;
}

export interface Rival {
  /** Of their round. */
  id: string;
  name: string;
  score: number;
  seconds: number;
  /** Each word's letters. */
  words: string[];
  wasSeen: boolean;
  hasOwnWords: boolean;
}

const MOST_KEPT = 300;

const bests = stored<{ scores: Record<string, { score: number }> }>("bests", { scores: {} });

export function roundWith(id: string): Round | undefined {
  revision.value;
  const round = read<Round>(`played:${id}`);
  return round ? { ...round, link: linkFrom(round.link) } : undefined;
}

/** The latest first. */
export function allRounds(): Round[] {
  revision.value;
  const all = keysStarting("played:").flatMap((key) => roundWith(key.split(":")[1]) ?? []);
  return all.sort((a, b) => b.startedAt - a.startedAt);
}

export function addRound(round: Round): void {
  for (const { id } of allRounds().slice(MOST_KEPT - 1)) remove(`played:${id}`);
  write(`played:${round.id}`, round);
}

export function updateRound(id: string, changes: Partial<Round>): void {
  const round = roundWith(id);
  if (round) write(`played:${id}`, { ...round, ...changes });
}

export const isRunning = ({ id }: Round) => runningLink.value?.round === id;

/** Alike for the same letters, however they were typed. */
export const lettersOf = ({ board }: Parts) =>
  board
    .toLowerCase()
    .replace(/[^\p{L}?]/gu, "")
    .replaceAll("qu", "q");

export const isBest = ({ score, wasSeen, toBeat = 0 }: Result) => !wasSeen && score > toBeat;

export const bestFor = (round: Round, rows: Rows): number | undefined =>
  bests.value.scores[contestOf(round, rows)]?.score;

/** Gives a round that has ended its result, or says why it could not. */
export async function settle({ id, link, found, traced }: Round): Promise<Error | undefined> {
  const question = { found, traced, commonOnly: false };
  const [hints, error] = await ask("hints", { ...requestFor(link), ...question });
  const round = roundWith(id);
  if (!hints || !round || round.result) return error;
  const common = hints.found.filter(isCommon).length;
  const result: Result = {
    score: pointsFor(hints.found),
    words: hints.found.map(({ word, letters, score, masked }) => ({
      word,
      letters,
      score,
      masked,
    })),
    common: [common, common + hints.words.filter(isCommon).length],
    wasSeen: wasSeen(round),
    toBeat: bestFor(round, hints.board),
  };
  updateRound(id, { result });
  if (!isBest(result)) return;
  const best = { [contestOf(round, hints.board)]: { score: result.score } };
  bests.update({ scores: { ...bests.value.scores, ...best } });
}

/** Scores compare within one game, shape of board, set of rules and length of round. */
function contestOf({ link, seconds }: Round, rows: Rows): string {
  const { bonuses: _, ...rules } = optionsIn(link);
  const { name, roundSeconds, shapes } = gameNamed(link.game);
  const shape = rows.map((row) => row.map((tile) => (tile ? "X" : ".")).join("")).join("/");
  return [
    name,
    shape.includes(".") && shapes.includes(shape) ? shape : `${rows.length}x${rows[0].length}`,
    ...Object.entries(rules),
    ...(seconds === roundSeconds ? [] : [`${seconds}s`]),
  ].join(" ");
}

/** Solve and the table show a board's answers, and so do a made puzzle's hints and an earlier round. */
function wasSeen({ link, startedAt }: Round): boolean {
  const solved = savedPuzzles().filter(
    (puzzle) => puzzle.key && !puzzle.link.round && (!puzzle.link.made || hasProgress(puzzle)),
  );
  const earlier = allRounds().filter((round) => round.startedAt < startedAt);
  return [...solved, ...earlier].some((other) => lettersOf(other.link) === lettersOf(link));
}
