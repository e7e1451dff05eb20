/** The table's rounds, a record for each. Only the latest can change, and only until it is finished. */

import { batch } from "@preact/signals";
import { clockedLink } from "../../../state/clock";
import type { Parts } from "../../../state/fragment";
import { languagePart } from "../../../state/games";
import { progressIn } from "../../../state/progress";
import { link } from "../../../state/puzzle";
import { type Puzzle, savedPuzzles } from "../../../state/saved";
import {
  keysStarting,
  newId,
  read,
  remove,
  revision,
  stored,
  write,
} from "../../../storage/records";
import { everyone } from "./players";

export interface Sheet {
  player: string;
  list: string;
  score: number;
  cancelled: string[];
  refused: string[];
}

export interface TableRound {
  id: string;
  /** The board as it was scored, unless that has been forgotten. */
  link: Parts | null;
  /** Which game of several rounds it belongs to. */
  sitting: number;
  /** Its place among all of the table's rounds. */
  order: number;
  sheets: Sheet[];
  isFinished: boolean;
}

const MOST_KEPT = 300;

export const table = stored("sitting", { sitting: 0 });

/** On the board in hand: each player's list, the id of its round, and whether its clock has run. */
export const onTable = progressIn<{
  lists: Record<string, string>;
  round: string;
  wasTimed: boolean;
}>("table", { lists: {}, round: "", wasTimed: false });

/** In the order played. */
function tableRounds(): TableRound[] {
  revision.value;
  const all = keysStarting("scored:").flatMap((key) => read<TableRound>(key) ?? []);
  return all.sort((a, b) => a.order - b.order);
}

export const roundsOf = (sitting: number) =>
  tableRounds().filter((round) => round.sitting === sitting);

function tableRoundWith(id: string): TableRound | null {
  revision.value;
  return read<TableRound>(`scored:${id}`);
}

/** A finished round outlasts its puzzle, and is then known by its board. */
export function roundInHand(): TableRound | null {
  const isOnBoard = (round: TableRound) =>
    round.isFinished && round.link?.board === link.value.board;
  const { round: id } = onTable.value;
  return id ? tableRoundWith(id) : (tableRounds().findLast(isOnBoard) ?? null);
}

export const listOf = (player: string) => onTable.value.lists[player] ?? "";
export const hasList = (player: string) => listOf(player).trim() !== "";
export const hasLists = () => everyone().some(({ id }) => hasList(id));

/** Writing a list counts its round in. Merely looking at the board of an earlier game does not. */
export function writeList(player: string, text: string): void {
  const id = onTable.value.round || newId();
  batch(() => {
    onTable.update({ lists: { ...onTable.value.lists, [player]: text }, round: id });
    if (!hasLists()) remove(`scored:${id}`);
    else if (!tableRoundWith(id)) beginRecord(id);
  });
}

/** Whether the record has caught up with the lists, and with a language that takes time to load. */
export function isUpToDate({ sheets, isFinished, link: scored }: TableRound): boolean {
  const isScored = (id: string) =>
    listOf(id).trim() === (sheets.find(({ player }) => player === id)?.list.trim() ?? "");
  const isInLanguage = scored?.language === link.value.language;
  return isFinished || (isInLanguage && everyone().every(({ id }) => isScored(id)));
}

function beginRecord(id: string): void {
  finishRounds();
  const earlier = tableRounds();
  for (const round of earlier.slice(0, 1 - MOST_KEPT)) remove(`scored:${round.id}`);
  const [{ sitting }, order] = [table.value, (earlier.at(-1)?.order ?? 0) + 1];
  write(`scored:${id}`, { id, link: link.value, sitting, order, sheets: [], isFinished: false });
}

/** For the board in hand, as it now stands. */
export function recordScores(sheets: Sheet[]): void {
  const round = roundInHand();
  if (round && !round.isFinished)
    write(`scored:${round.id}`, { ...round, link: link.value, sheets });
}

export function finishRounds(): void {
  for (const round of tableRounds()) {
    if (!round.isFinished) write(`scored:${round.id}`, { ...round, isFinished: true });
  }
}

/** The table as it was left, or an empty one. */
export function tableLink(language: string): Parts {
  if (clockedLink.value?.view === "table") return clockedLink.value;
  const roundOf = ({ progress }: Puzzle) =>
    tableRoundWith(Reflect.get(progress.table ?? {}, "round"));
  const open = tableRounds().find(({ isFinished }) => !isFinished)?.link;
  const last = savedPuzzles().find((saved) => saved.link.view === "table");
  const { game = "boggle", language: code = languagePart(language) } = last?.link ?? {};
  if (last && !roundOf(last)?.isFinished) return last.link;
  return open ?? { game, language: code, board: "", view: "table" };
}
