/** Which tiles a finger means. Whether they make a word, or even a path, is for Python to say. */

import type { Cell, Path } from "../../generated/bridge";
import type { Tracer } from "../board/gestures";
import type { Place } from "../board/viewport";
import { sameCell } from "../state/matches";

/** Where there are tiles, and how a word may move among them. */
export interface Layout {
  has(cell: Cell): boolean;
  diagonal: boolean;
  straight: boolean;
}

// In cells, from a tile's centre. A diagonal swipe clips the corners of the two tiles beside it, so
// those are reached only near their centres, while the one across the corner is reached early.
const REACH = { beside: 0.36, across: 0.62, back: 0.42 };
const STRIDE = 0.1;

const cellAt = ([row, column]: Place): Cell => [Math.round(row) || 0, Math.round(column) || 0];

const offset = (from: Place, to: Place): Place => [to[0] - from[0], to[1] - from[1]];

const stepsBetween = (from: Cell, to: Cell) => Math.max(...offset(from, to).map(Math.abs));

/** A tap goes on from the last tile, goes back to an earlier one, or else starts afresh. */
function tapped(path: Path, cell: Cell, layout: Layout): Path {
  const [last, place] = [path.at(-1), path.findIndex((other) => sameCell(other, cell))];
  if (place >= 0) return path.slice(0, place + 1);
  if (last && layout.straight) {
    const line = lineTowards(path[0], cell, layout);
    if (line.some((other) => sameCell(other, cell))) return line;
  }
  return last && stepsBetween(last, cell) === 1 ? [...path, cell] : [cell];
}

function dragged(start: Path, from: Place, to: Place, layout: Layout): Path {
  if (layout.straight) return lineTowards(start[0], to, layout);
  let path = start;
  const [down, right] = offset(from, to);
  const strides = Math.ceil(Math.hypot(down, right) / STRIDE);
  for (let stride = 1; stride <= strides; stride++) {
    const share = stride / strides;
    path = followed(path, [from[0] + down * share, from[1] + right * share], layout);
  }
  return path;
}

/** The path once the finger is at this place: a tile longer, a tile shorter, or the same. */
function followed(path: Path, place: Place, layout: Layout): Path {
  const [last, cell] = [path[path.length - 1], cellAt(place)];
  if (stepsBetween(last, cell) !== 1 || !layout.has(cell)) return path;
  const [step, past] = [offset(last, cell), offset(cell, place)];
  const distance = Math.hypot(...past);
  const earlier = path.findIndex((other) => sameCell(other, cell));
  if (earlier >= 0) {
    return earlier === path.length - 2 && distance < REACH.back ? path.slice(0, -1) : path;
  }
  const isAcross = !step.includes(0);
  const hasPassed = step[0] * past[0] + step[1] * past[1] > 0;
  const isNear = distance < (isAcross ? REACH.across : REACH.beside);
  return isNear || hasPassed || !(isAcross || layout.diagonal) ? [...path, cell] : path;
}

/** In the nearest of the eight directions, as far as there are tiles. */
function lineTowards(start: Cell, place: Place, layout: Layout): Path {
  const [down, right] = offset(start, place);
  const angle = (Math.round((4 * Math.atan2(down, right)) / Math.PI) * Math.PI) / 4;
  const step = cellAt([Math.sin(angle), Math.cos(angle)]);
  const steps = Math.round((down * step[0] + right * step[1]) / (step[0] ** 2 + step[1] ** 2));
  const line = [start];
  for (let taken = 1; taken <= steps; taken++) {
    const cell = cellAt([start[0] + taken * step[0], start[1] + taken * step[1]]);
    if (!layout.has(cell)) break;
    line.push(cell);
  }
  return line;
}

interface Drafting {
  layout(): Layout;
  /** The tiles chosen so far. */
  path(): Path;
  show(path: Path, isSwipe?: boolean): void;
  submit(): void;
  onPress(): void;
}

/** A swipe is handed in as it ends. Taps are handed in by tapping the last tile again, or a line's end. */
export function tracerOf({ layout, path, show, submit, onPress }: Drafting): Tracer {
  let touch: { before: Path; swipe: Path; at: Place; isOnEnd: boolean; hasMoved: boolean } | null =
    null;
  return {
    press(at) {
      const [before, cell] = [path(), cellAt(at)];
      const isOnEnd = before.slice(-1).some((end) => sameCell(end, cell));
      // A swipe goes on from taps only at their end, so that a stray tap does not spoil it.
      const swipe = isOnEnd ? before : [cell];
      touch = layout().has(cell) ? { before, swipe, at, isOnEnd, hasMoved: false } : null;
      onPress();
      show(touch ? tapped(before, cell, layout()) : []);
    },
    drag(to) {
      if (!touch) return;
      const swipe = dragged(touch.swipe, touch.at, to, layout());
      touch = {
        ...touch,
        swipe,
        at: to,
        hasMoved: touch.hasMoved || swipe.length !== touch.swipe.length,
      };
      if (touch.hasMoved) show(swipe, true);
    },
    release() {
      const isEnded = touch?.hasMoved || touch?.isOnEnd;
      if (touch && path().length > 1 && (isEnded || layout().straight)) submit();
      else if (isEnded) show([]);
      touch = null;
    },
    cancel() {
      if (touch) show(touch.before);
      touch = null;
    },
  };
}
