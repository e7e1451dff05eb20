/** The marks in a cell vote on what it holds: a letter, a blank or a hole. */

import { inside, offCentre, sizeOf } from "../../maths/geometry";
import { clamp, ratio } from "../../maths/numbers";
import { chanceOfAny, type Guesses, likeliest, scaled, withStem } from "../letters/guesses";
import { isFainter, isStronger, surrounds } from "../letters/nesting";
import type { Mark, Ocr } from "../letters/ocr";
import type { Cell } from "./cells";
import type { Font } from "./font";
import { HOLE, hole, type Reading, toTile } from "./tile";

/** The fit of a mark that has no box: enough to name a letter, but not to be sure of it. */
const VAGUE_FIT = 0.6;
const PALE_O: Guesses = new Map([
  ["O", 0.6],
  ["C", 0.4],
]);

interface Vote {
  mark: Mark;
  guesses: Guesses;
  text: string;
  chance: number;
  fit: number;
}

export function isSettled(cell: Cell, ocr: Ocr, font: Font): boolean {
  const { guesses, support } = pool(votesOf(cell, ocr, font));
  const [text, chance] = likeliest(guesses);
  // A stem may be part of anything, such as an exclamation mark, so it gets a second look.
  // So does a letter whose accent may lie outside its box.
  return support > 0.7 && chance > 0.97 && text !== "I" && !ocr.alphabet.takesAccents(text);
}

export function readCell(cell: Cell, ocr: Ocr, font: Font): Reading {
  const reading = readInStyle(cell, ocr, font);
  if (reading.certainty > 0.2 || reading.text === HOLE) return reading;
  // Many hand-style fonts mix the cases' shapes, most often for M, N and E.
  const style = { ...font.style, lower: undefined };
  const inEitherCase = readInStyle(cell, ocr, { ...font, style });
  return inEitherCase.certainty > 0.5 ? { ...inEitherCase, doubtful: true } : reading;
}

function readInStyle(cell: Cell, ocr: Ocr, font: Font): Reading {
  const votes = votesOf(cell, ocr, font);
  const { guesses, support } = pool(votes);
  const boxed = votes.filter(({ mark }) => !mark.vague);
  const ink =
    ocr.spread({ ...cell, width: font.size, height: font.size, light: false }) / font.spread;
  // The network sees letters in any faint pattern, so a faded tile needs better evidence.
  const isWritten =
    boxed.some(({ chance, fit }) => chance * fit > 0.5) || ink > (support > 0.5 ? 0.12 : 0.3);
  if (!isWritten) return hole();

  const isFlimsy = support < 0.2 || likeliest(guesses)[0] === "I";
  // A wider look tells an exclamation mark from the stem that is part of it.
  const wider = cell.marks.filter(({ vague }) => vague);
  const isSign = wider.length > 0 && wider.every(({ letterness }) => letterness < 0.15);
  const mayBeLine = !boxed.some((vote) => standsAlone(vote, font)) && (isFlimsy || support < 0.5);
  const tile = toTile(guesses, isSign && isFlimsy ? 0 : support);
  const isPaleO = tile.text === "C" && isClosed(cell, font);
  return { ...(isPaleO ? toTile(PALE_O, support) : tile), mayBeLine };
}

/**
 * Whether a cell's letter encloses a space. A pale trail makes an O look like a C, but not quite.
 */
const isClosed = ({ lead, blobs }: Cell, font: Font): boolean =>
  blobs.some(
    (blob) =>
      lead &&
      blob.light !== lead.light &&
      inside(blob, lead) > 0.95 &&
      blob.height > 0.5 * lead.height &&
      blob.contrast > 0.15 * font.contrast,
  );

/**
 * A thin line falls into faint pieces, where a letter stands alone at many levels of grey, even one
 * that the network cannot name.
 */
function standsAlone({ mark: { contrast, letterness }, fit }: Vote, font: Font): boolean {
  const isBold = contrast !== undefined && contrast > 0.7 * font.contrast;
  const isFaint = contrast !== undefined && contrast < 0.25 * font.contrast;
  return (isBold && fit > 0.5) || letterness * fit > (isFaint ? 0.85 : 0.25);
}

function votesOf(cell: Cell, ocr: Ocr, font: Font): Vote[] {
  return cell.marks.map((mark) => {
    const seen = ocr.alphabet.guesses(mark, font.style);
    const boxed = mark.vague ? cell.lead : mark;
    const guesses = font.style.lower && boxed ? withHeight(seen, boxed, font) : seen;
    const [text, chance] = likeliest(guesses);
    return {
      mark,
      guesses,
      text,
      chance,
      fit: mark.vague ? VAGUE_FIT : fitOf(mark, text, cell, font),
    };
  });
}

/** A crop does not show that a p is taller than an r, but the grid does. */
function withHeight(guesses: Guesses, { height }: Mark, { short, tall }: Font): Guesses {
  const rise = tall > 1.2 * short ? (height - short) / (tall - short) : 0.5;
  const unlikely = rise < 0.3 ? "BDFGHJKPQY" : rise > 0.7 ? "ACEMNORSUVWXZ" : "";
  return new Map(
    [...withStem(guesses, height / tall)].map(([text, chance]) => [
      text,
      unlikely.includes(text) ? 0.02 * chance : chance,
    ]),
  );
}

/** `support` says how far any one mark is a letter of the right size. */
function pool(votes: Vote[]): { guesses: Guesses; support: number } {
  const pooled: Guesses = new Map();
  let [total, support] = [1e-9, 0];
  for (const vote of votes) {
    const { guesses, chance, fit } = vote;
    const weight = fit * (1 - Math.max(0, ...votes.map((whole) => eclipse(whole, vote))));
    for (const [text, value] of guesses) pooled.set(text, (pooled.get(text) ?? 0) + weight * value);
    total += weight * chanceOfAny(guesses);
    support = Math.max(support, weight * chance);
  }
  return { guesses: scaled(pooled, 1 / total), support };
}

/**
 * A piece counts for little beside a whole of the right size, even one that reads poorly.
 * Gives the share of its weight that it loses.
 */
function eclipse(
  { mark, text, fit, chance }: Vote,
  { mark: piece, text: pieceText }: Vote,
): number {
  const isPiece = inside(piece, mark) > 0.85 && inside(mark, piece) < (text === "Ы" ? 0.9 : 0.7);
  if (mark.vague || piece.vague || !isPiece || surrounds(mark, piece)) return 0;
  const isBackground = mark.light !== piece.light && !isStronger(mark, piece);
  if (isBackground || (text === pieceText && chance > 0.5)) return 0;
  return fit * (isFainter(piece, mark) ? 1 : 0.6 + 0.4 * chance);
}

/** How well a mark's place and size suit the letter of a cell, from 0 to 1. */
function fitOf(mark: Mark, text: string, cell: Cell, font: Font): number {
  const misfit = Math.max(0, sizeError(mark, text, font)) / 0.2;
  // Where letters are set flush left, a narrow one lies well off its cell's middle.
  const slack = Math.max(0, font.size - mark.width) / 2;
  const x = clamp(cell.x, mark.x - slack, mark.x + slack);
  const astray = Math.max(0, offCentre({ x, y: mark.y }, cell) - 0.18) / 0.15;
  return Math.exp(-(misfit ** 2) - astray ** 2) * (font.polarities.includes(mark.light) ? 1 : 0.5);
}

/** By what share a mark is larger or smaller than its letter may be; negative if it is neither. */
function sizeError(mark: Mark, text: string, { size, height, style }: Font): number {
  if (text.length > 1) return ratio(Math.min(mark.width, mark.height), size) - 1.5;
  const mayLieDown = style.turns.some((turn) => turn % 2);
  const scale = mayLieDown ? sizeOf(mark) / size : mark.height / height;
  if (style.lower) return ratio(scale, 1) - 1.5;
  return ratio(scale, 1) - (overhangs(text) && scale > 1 ? 1.4 : 1.18);
}

const overhangs = (letter: string) =>
  "QJДЦЩФҐ".includes(letter) || letter.normalize("NFD").length > 1;
