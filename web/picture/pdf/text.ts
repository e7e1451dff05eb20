/** Glyphs as lines, and as the runs within a line. */

import { cut } from "../../maths/numbers";
import type { Glyph } from "./glyphs";

const ORNAMENTS = /dings|dingbat/i; // Fonts whose tick boxes may pass for letters.
const SYMBOL = /^(Symbol|StandardSym)/i;
/** What the Symbol font has in the places of A to Z, and of a to z. */
const GREEK = ["ΑΒΧΔΕΦΓΗΙθΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", "αβχδεφγηιφκλμνοπθρστυπωξψζ"];

/** From the top down, each from left to right. */
export function linesOf<T extends Glyph>(glyphs: T[]): T[][] {
  const downwards = [...glyphs].sort((a, b) => a.y - b.y);
  const lines = cut(downwards, (a, b) => b.y - a.y > 0.2 * Math.min(a.size, b.size));
  return lines.map((line) => line.sort((a, b) => a.left - b.left));
}

/** The space between two glyphs of a line, in ems. */
export const gap = (before: Glyph, after: Glyph): number =>
  (after.left - before.right) / after.size;

export const middle = ({ left, right }: Glyph): number => (left + right) / 2;

/** A run as though it were one glyph. */
export function joined(run: Glyph[], between = ""): Glyph {
  const text = run.map(({ text }) => text).join(between);
  return { ...run[0], text: text.normalize(), right: Math.max(...run.map(({ right }) => right)) };
}

/** With accents put on their letters, and without ornaments or the copies that make a shadow. */
export function tidied(glyphs: Glyph[]) {
  const isAccent = ({ text }: Glyph) => /^\p{M}/u.test(text);
  const isCopy = (a: Glyph, b: Glyph): boolean =>
    a.text === b.text && Math.abs(b.left - a.left) < (a.right - a.left) / 2;
  const letters = glyphs
    .filter(({ font }) => !ORNAMENTS.test(font))
    .flatMap((glyph) => (SYMBOL.test(glyph.font) ? asGreek(glyph) : glyph));
  const accented = cut(letters, (_, next) => !isAccent(next)).map((run) => joined(run));
  return linesOf(accented).flatMap((line) =>
    cut(line, (a, b) => !isCopy(a, b)).map(([one]) => one),
  );
}

/**
 * Files name the Symbol font's letters rightly, by their Latin keys, or by those keys moved to a
 * private part of Unicode. Its other signs are bullets.
 */
function asGreek(glyph: Glyph): Glyph[] {
  const key = glyph.text.charCodeAt(0) % 0xf000;
  const text = GREEK[0][key - 65] ?? GREEK[1][key - 97] ?? glyph.text.replace("∆", "Δ");
  return /[\p{L}\p{N}]/u.test(text) ? [{ ...glyph, text }] : [];
}
