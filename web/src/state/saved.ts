/** Puzzles on the device, a record for each, so that two tabs never write over each other's. */

import type { Cell } from "../../generated/bridge";
import { keysStarting, newId, read, remove, write } from "../storage/records";
import { MADE_PARTS, type Parts } from "./fragment";
import { catalogue, gameNamed } from "./games";

export interface Puzzle {
  id: string;
  /** Its game, board, words, view and options: all as typed, and empty for the default. */
  link: Parts;
  /** What each view keeps, under a name of its own. */
  progress: Record<string, object>;
  usedAt: number;
  /** Whether it is a game's example, untouched. */
  isExample?: boolean;
  /** Until Python has read a new board: how it came, or that its game is settled. */
  unread?: "brought" | "typed" | "fitted";
  /** The games that its board could be of, likeliest first, until the user chooses one. */
  games?: string[];
  /** The id of the picture that it was read from. */
  picture?: string;
  /** If it was read from a PDF. */
  page?: { number: number; count: number; file?: string };
  /** Tiles of its picture that want checking. */
  doubts?: Cell[];
  doubtfulWords?: string[];
  /** Names its game, its board and any bank that came with that, however they were typed. */
  key?: string;
  /** For the list of recent puzzles: its first rows, and its progress in a few words. */
  glance?: string;
  tally?: string;
}

const KEPT = { any: 20, withProgress: 200 };
const OPTIONS = catalogue.options.map(({ name }) => name);
/** The id of the round that is played on the board, and whether the user's own words are left out. */
const ROUND_PARTS = ["round", "standard"];
const LINK_PARTS = ["game", "board", "words", ...OPTIONS, "view", ...MADE_PARTS, ...ROUND_PARTS];
/** What a player has learnt of a cover is kept in the link, but does not make it another puzzle. */
const FINDINGS = ["found", "rejected", "added", "count", "lengths"];

/** Every part of a puzzle's link, and no other. */
export function linkFrom(parts: Partial<Parts>): Parts {
  const link = Object.fromEntries(LINK_PARTS.map((name) => [name, parts[name] ?? ""]));
  link.game ||= catalogue.games[0].name;
  const { options } = gameNamed(link.game);
  for (const name of OPTIONS) if (!options.includes(name)) link[name] = "";
  return link;
}

/** Those that are set. */
export const optionsIn = (link: Parts): Parts =>
  Object.fromEntries(OPTIONS.filter((name) => link[name]).map((name) => [name, link[name]]));

/** Straight lines need no backtracking, so they have nothing to show in Learn's Watch. */
export const isWatchable = ({ game, board }: Parts) =>
  gameNamed(game).search !== "lines" && Boolean(board.trim());

export function watchLink(link: Parts): Parts {
  const { game, board, words } = link;
  return { game, board, words, ...optionsIn(link), view: "watch" };
}

export function newPuzzle(parts: Partial<Parts>, facts?: Partial<Puzzle>): Puzzle {
  return { id: newId(), link: linkFrom(parts), progress: {}, usedAt: Date.now(), ...facts };
}

export function savedPuzzle(id: string | undefined): Puzzle | null {
  const record = id ? read<Puzzle>(`puzzle:${id}`) : null;
  // A later release may have more options.
  return record?.link ? { ...record, link: linkFrom(record.link) } : null;
}

/** The latest first. */
export function savedPuzzles(): Puzzle[] {
  const all = keysStarting("puzzle:").flatMap((key) => savedPuzzle(key.split(":")[1]) ?? []);
  return all.sort((a, b) => b.usedAt - a.usedAt);
}

export const savePuzzle = (puzzle: Puzzle) => write(`puzzle:${puzzle.id}`, puzzle);

export const forgetPuzzle = ({ id }: Puzzle) => remove(`puzzle:${id}`);

export const hasProgress = ({ progress, link }: Puzzle) =>
  Object.keys(progress).length > 0 || Boolean(link.found);

/** Not an empty board, nor an example that was only looked at. */
export const isOwn = (puzzle: Puzzle) =>
  Boolean(puzzle.glance) && (!puzzle.isExample || hasProgress(puzzle));

export function forgetOldPuzzles(): void {
  const all = savedPuzzles();
  // Looking through the examples must not push the user's own puzzles out.
  const latestOwn = all.filter(isOwn).slice(0, KEPT.any);
  const older = all.slice(KEPT.any).filter((puzzle) => !latestOwn.includes(puzzle));
  const kept = older.filter(hasProgress).slice(0, KEPT.withProgress);
  for (const puzzle of older) if (!kept.includes(puzzle)) forgetPuzzle(puzzle);
}

/** Two puzzles with one identity are the same, entered twice. */
function identityOf({ link, key }: Puzzle): string {
  const words = link.words
    .trim()
    .toLowerCase()
    .split(/\s*[,\n]\s*/)
    .filter(Boolean)
    .sort();
  const language = link.language || "en";
  const findings = Object.fromEntries(FINDINGS.map((name) => [name, ""]));
  return JSON.stringify({
    ...link,
    ...findings,
    board: key ?? link.board,
    words,
    language,
    view: "",
  });
}

/** Whether `other` is the same puzzle, with nothing in it that `one` lacks. */
export const standsFor = (one: Puzzle, other: Puzzle) =>
  one.id === other.id || (!hasProgress(other) && identityOf(one) === identityOf(other));

/** A puzzle entered again becomes the earlier one, unless either's progress would be lost by that. */
export function joinedToEarlier(entered: Puzzle): Puzzle {
  const identity = identityOf(entered);
  const alike = savedPuzzles().filter(
    (other) => other.id !== entered.id && identityOf(other) === identity && !clash(entered, other),
  );
  const earlier = alike.find(hasProgress) ?? alike[0];
  if (!earlier) return entered;
  forgetPuzzle(entered);
  const findings = FINDINGS.map((name) => [name, entered.link[name] || earlier.link[name]]);
  const [, found] = foundByLength(entered, earlier);
  return {
    ...(entered.picture ? entered : { ...earlier, games: entered.games, isExample: false }),
    id: earlier.id,
    link: { ...entered.link, ...Object.fromEntries(findings), found },
    progress: { ...entered.progress, ...earlier.progress },
    tally: earlier.tally,
  };
}

function clash(one: Puzzle, other: Puzzle): boolean {
  // Found words are added at the end, so an old link holds the start of today's.
  const [fewer, more] = foundByLength(one, other);
  return (
    !more.startsWith(fewer) || Object.keys(one.progress).some((view) => view in other.progress)
  );
}

const foundByLength = (...puzzles: Puzzle[]) =>
  puzzles.map(({ link }) => link.found).sort((a, b) => a.length - b.length);

/** Progress that was kept for this board with no puzzle to it. It can be taken only once. */
export function takeUnclaimed(key: string): Record<string, object> {
  const { progress } = read<Pick<Puzzle, "progress">>(`unclaimed:${key}`) ?? {};
  if (progress) remove(`unclaimed:${key}`);
  return progress ?? {};
}
