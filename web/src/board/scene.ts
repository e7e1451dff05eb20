/** What the canvas shows. A view says what goes on top of the board; the stage adds the board. */

import type { Cell, LetterAt, Match, Path, Rows } from "../../generated/bridge";
import type { Game } from "../../generated/catalogue";

export type { Cell };
export type Tone = "accent" | "right" | "doubt" | "wrong";
/** A number picks one of many distinct hues. */
export type Colour = number | "spangram" | "theme" | "tracing" | Tone;

export interface Trail {
  path: Path;
  colour: Colour;
}

export interface Mark {
  cell: Cell;
  kind: "chosen" | "hint" | Tone;
}

/** Small print on a tile. */
export interface Badge {
  cell: Cell;
  bonus?: string | null;
  value?: number;
  starts?: number;
  uses?: number;
}

export interface Overlay {
  trails?: Trail[];
  marks?: Mark[];
  badges?: Badge[];
  blanks?: LetterAt[];
  /** Whether a lone trail is drawn bit by bit. */
  animated?: boolean;
}

export interface Scene extends Overlay {
  rows: Rows;
  search: Game["search"];
  cursor?: Cell | null;
  /** Shown in place of the tiles. */
  picture?: CanvasImageSource;
  /** Whether the letters read from the picture stand beside its own. */
  proofing?: boolean;
  /** However many there are. */
  everyLetter?: boolean;
}

export function trailsOf(match: Match, colour: Colour = 0): Trail[] {
  return (match.paths ?? [match.path]).map((path) => ({ path, colour }));
}

/** One word by itself. */
export function overlayOf(match: Match, colour?: Colour): Overlay {
  return { trails: trailsOf(match, colour), blanks: match.blanks, animated: true };
}

/** Where no word is a spangram, each has a hue of its own, by its place in the cover. */
export function coverColour(match: Match, cover: Match[]): Colour {
  if (match.spangram === undefined) return cover.indexOf(match);
  return match.spangram ? "spangram" : "theme";
}

export function coverTrails(cover: Match[], shown = cover): Trail[] {
  return shown.flatMap((match) => trailsOf(match, coverColour(match, cover)));
}
