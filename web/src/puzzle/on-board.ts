/** What the view in front lays on the puzzle's board. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Cell, Match, Verdict } from "../../generated/bridge";
import type { Tracer } from "../board/gestures";
import { type Colour, type Overlay, overlayOf } from "../board/scene";
import { cellName } from "../language/cells";
import { facts, pointCount, t } from "../language/messages";
import { solution } from "../state/answer";
import { pathsOf, shownWord } from "../state/matches";
import { game } from "../state/puzzle";
import type { Caption } from "../ui/Stage";

export interface Showing {
  overlay?: Overlay;
  caption?: Caption;
}

export interface OnBoard extends Showing {
  tracer?: Tracer;
  onTile?(cell: Cell): void;
  onKey?(key: string): boolean;
}

const SMALL_SIDE = 8;

const laid = signal<OnBoard>({});
export const onBoard: ReadonlySignal<OnBoard> = laid;

export function useBoard(contents: OnBoard): void {
  useLayoutEffect(() => {
    laid.value = contents;
    return () => {
      laid.value = {};
    };
  });
}

export function showingWord(match: Match, colour?: Colour): Required<Showing> {
  const [places, { blanks = [], spellings }] = [pathsOf(match).length, match];
  const detail = facts(
    game.value.scored && pointCount(match.score),
    // On a large grid a word is hard to find again.
    isLarge() && cellName(match.path[0]),
    places > 1 && t("{places, plural, one {# place} other {# places}}", { places }),
    match.spangram && t("spangram"),
    blanks.length &&
      t("? is {letters}", { letters: blanks.map(({ letter }) => letter).join(", ") }),
    spellings.length > 1 &&
      !match.masked &&
      t("also {words}", { words: spellings.slice(1).join(", ") }),
  );
  const caption = { title: shownWord(match), detail, path: match.path };
  return { overlay: overlayOf(match, colour), caption };
}

/** Whether a word counts, and how far it gets. */
export function showingVerdict({ result, error }: { result?: Verdict; error?: Error }): Showing {
  if (!result) return { caption: { text: error?.message } };
  const { ok, reached: path, message } = result;
  return {
    overlay: { trails: path.length ? [{ path, colour: ok ? 0 : "wrong" }] : [], animated: true },
    caption: { title: ok ? t("Yes") : t("No"), text: message, path },
  };
}

function isLarge(): boolean {
  const rows = solution.value?.board ?? [[]];
  return game.value.search === "lines" || Math.max(rows.length, rows[0].length) > SMALL_SIDE;
}
