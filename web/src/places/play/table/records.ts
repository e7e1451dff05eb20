/** The table's rounds, a record for each. Only the latest can change, and only until it is finished. */

import { clockedLink } from "../../../state/clock";
import type { Parts } from "../../../state/fragment";
import { languagePart } from "../../../state/games";
import { progressIn } from "../../../state/progress";
import { type Puzzle, savedPuzzles } from "../../../state/saved";
import { keysStarting, read, remove, revision, stored, write } from "../../../storage/records";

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

export function tableRoundWith(id: string): TableRound | null {
  revision.value;
  return read<TableRound>(`scored:${id}`);
}

/** The first scores of a round finish those before it. */
export function recordScores(id: string, link: Parts, sheets: Sheet[]): void {
  const old = tableRoundWith(id);
  if (old?.isFinished) return;
  if (old) return write(`scored:${id}`, { ...old, link, sheets });
  finishRounds();
  const earlier = tableRounds();
  for (const round of earlier.slice(0, 1 - MOST_KEPT)) remove(`scored:${round.id}`);
  const order = (earlier.at(-1)?.order ?? 0) + 1;
  write(`scored:${id}`, {
    id,
    link,
    sitting: table.value.sitting,
    order,
    sheets,
    isFinished: false,
  });
}

/** For a round whose lists have all been emptied again. */
export function dropScores(id: string): void {
  if (tableRoundWith(id)?.isFinished === false) remove(`scored:${id}`);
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
