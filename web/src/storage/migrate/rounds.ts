/** Formats 1 and 2 kept a round in its puzzle's progress, and the table's scores in one record. */

import { catalogue } from "../../../generated/catalogue";
import { isSaved, keysStarting, read, remove, write } from "../records";

interface OldPuzzle {
  id: string;
  link: Record<string, string>;
  usedAt: number;
  progress?: {
    hints?: { found?: string; traced?: unknown[]; round?: OldRound | null; rounds?: number };
    table?: { lists?: Record<string, string>; round?: string };
  };
}

interface OldRound {
  game: string;
  /** The words found before it began. */
  earlier?: string;
}

/** Format 1 had no ids, and kept lists by seat. */
export function upgradePlayers({ names = [], ids = [] }: { names?: string[]; ids?: string[] }) {
  return { players: names.map((name, seat) => ({ id: ids[seat] ?? `${seat}`, name })) };
}

export function gatherRounds(): void {
  const clock = read<{ endsAt: number; puzzle: string; view: string }>("round");
  const totals = read<{ rounds: { id: string; scores: Record<string, number> }[] }>("totals");
  // Whoever has started a round has a clock.
  if (!clock && !totals) return;
  const puzzles = keysStarting("puzzle:").flatMap((key) => read<OldPuzzle>(key) ?? []);
  const written = puzzles.flatMap(gatherSoloRound);

  const timed = puzzles.find(({ id }) => id === clock?.puzzle);
  if (clock && timed && clock.endsAt > Date.now()) {
    const solo = clock.view === "hints" ? read<OldPuzzle>(`played:${timed.id}`) : null;
    write("clock", { link: solo?.link ?? { ...timed.link, view: "table" }, endsAt: clock.endsAt });
  }

  for (const [place, { id, scores }] of (totals?.rounds ?? []).entries()) {
    const puzzle = puzzles.find(({ progress }) => progress?.table?.round === id);
    const lists = puzzle?.progress?.table?.lists ?? {};
    const sheets = Object.entries(scores).map(([player, score]) => {
      return { player, score, list: lists[player] ?? "", cancelled: [], refused: [] };
    });
    const link = puzzle ? { ...puzzle.link, view: "table" } : null;
    const isFinished = !puzzle || place + 1 !== totals?.rounds.length;
    write(`scored:${id}`, { id, link, sitting: 0, order: place, sheets, isFinished });
    written.push(`scored:${id}`);
  }
  if (written.every(isSaved)) ["round", "totals"].forEach(remove);
}

/** The round gets the puzzle's id, and its words join those found before it. Gives the keys written. */
function gatherSoloRound(puzzle: OldPuzzle): string[] {
  const { round, rounds: _, ...hints } = puzzle.progress?.hints ?? {};
  if (!round) return [];
  const [{ id, link, usedAt }, { found = "", traced = [] }] = [puzzle, hints];
  write(`played:${id}`, {
    id,
    link: { ...link, game: round.game, view: "round", round: id },
    startedAt: usedAt,
    seconds: catalogue.games.find(({ name }) => name === round.game)?.roundSeconds ?? 0,
    found,
    traced,
    rivals: [],
  });
  if (!isSaved(`played:${id}`)) return [`played:${id}`];
  const all = [round.earlier?.replace(/[\s,]+$/, ""), found].filter(Boolean).join(", ");
  write(`puzzle:${id}`, {
    ...puzzle,
    progress: { ...puzzle.progress, hints: { ...hints, found: all } },
  });
  return [`played:${id}`, `puzzle:${id}`];
}
