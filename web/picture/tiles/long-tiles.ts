/** Tiles of several letters: AT, either/or tiles such as U/M, and affixes such as SUB- and -ED. */

import { type Box, gapBetween, inside, sizeOf, union } from "../../maths/geometry";
import { cut } from "../../maths/numbers";
import { chanceOfAny, type Guesses, likeliest } from "../letters/guesses";
import { isStronger } from "../letters/nesting";
import type { Mark, Ocr } from "../letters/ocr";
import { lettersOfRun } from "../letters/touching";
import { type Blob, distinct } from "../pixels/blobs";
import type { Cell } from "./cells";
import type { Font } from "./font";
import type { Reading } from "./tile";

const EITHER = "|";
const AFFIX = "-";

interface Sign extends Box {
  text: string;
  chance: number;
}

/** A cell read as a line of text, if it holds one. */
export function readLongTile(cell: Cell, ocr: Ocr, font: Font): Reading | undefined {
  for (const light of font.polarities) {
    const blobs = lineOf(cell, light, font);
    if (blobs.length === 0 || isOneLetter(blobs, cell, ocr, font)) continue;
    const signs = blobs.flatMap((blob) => signsOf(blob, ocr, font));
    const text = signs.map(({ text }) => text).join("");
    const chance = Math.min(...signs.map(({ chance }) => chance));
    const isCentred = signs.length > 1 && Math.abs(union(signs).x - cell.x) < 0.1 * cell.width;
    // A letter on the side of a die stands apart from the one on top.
    const isWhole = cut(signs, (a, b) => gapBetween(a, b) > 0.33 * font.height).length === 1;
    const isTile = /^(\p{L}{2,4}|\p{L}{1,2}\|\p{L}{1,2}|\p{L}{1,5}-|-\p{L}{1,5})$/u.test(text);
    // The sides of a tile, or of a letter cut in two, read as stems.
    if (!isCentred || !isWhole || !isTile || chance < 0.4 || /^I+$|^I.I$/.test(text)) continue;
    const tile = text.replace(/(?<=\p{L})\p{L}/gu, (letter) => letter.toLowerCase());
    return {
      text: tile,
      // One blob may be letters that touch, or just a wide letter in a strange font.
      doubtful: chance < 0.7 || (blobs.length === 1 && blobs[0].width < 1.3 * blobs[0].height),
      guesses: new Map([[tile, chance]]),
      certainty: chance,
    };
  }
  return undefined;
}

/** The clear blobs along a cell's middle, from the left. */
function lineOf(cell: Cell, light: boolean, font: Font): Blob[] {
  const level = cell.blobs.filter(
    (blob) =>
      blob.light === light &&
      Math.abs(blob.y - cell.y) < 0.3 * font.height &&
      blob.height < 1.7 * font.height &&
      (blob.height > 0.35 * font.height || isDash(blob, font)),
  );
  const clearest = Math.max(...level.map(({ contrast }) => contrast));
  const clear = level.filter(({ contrast }) => contrast > 0.3 * clearest);
  clear.sort((a, b) => b.contrast * b.width - a.contrast * a.width);
  // Signs that nearly touch are a blob together too, which may pass for one of them.
  const partsOf = (whole: Blob) =>
    distinct(
      clear.filter(
        (blob) =>
          inside(blob, whole) > 0.9 && blob.width < 0.8 * whole.width && isStronger(blob, whole),
      ),
    );
  return distinct(clear.filter((blob) => partsOf(blob).length < 2)).sort((a, b) => a.x - b.x);
}

const isDash = ({ width, height }: Blob, font: Font): boolean =>
  height < 0.25 * font.height && width > 1.3 * height && width < 0.7 * font.height;

function isOneLetter(blobs: Blob[], cell: Cell, ocr: Ocr, font: Font): boolean {
  const whole = union(blobs);
  // A trail may cut a letter to pieces, but several letters in small type would be wider.
  const isFragment = sizeOf(whole) < 0.75 * font.height;
  if (isFragment || (blobs.length === 1 && whole.width < 0.9 * whole.height)) return true;
  return cell.marks.some(
    (mark) =>
      !mark.vague &&
      inside(whole, mark) > 0.9 &&
      likeliest(ocr.alphabet.guesses(mark, font.style))[1] > 0.8,
  );
}

function signsOf(blob: Blob, ocr: Ocr, font: Font): Sign[] {
  if (isDash(blob, font)) return [{ ...blob, text: AFFIX, chance: 1 }];
  const [mark] = ocr.look([blob]);
  const isRun = mark.letterness < 0.5 && blob.width > 0.8 * blob.height;
  return (isRun ? lettersOfRun(ocr, blob) : [mark]).map((part) => {
    const [letter, chance] = likeliest(guessesOf(part, ocr));
    const stroke = chanceOfAny(ocr.alphabet.signs(part, { "/": EITHER }));
    const isStroke = stroke > 0.1 * chance;
    return { ...part, text: isStroke ? EITHER : letter, chance: chance + (isStroke ? stroke : 0) };
  });
}

function guessesOf(mark: Mark, ocr: Ocr): Guesses {
  const [capitals, any] = [false, undefined].map((lower) =>
    ocr.alphabet.guesses(mark, { lower, turns: [0] }),
  );
  return chanceOfAny(capitals) > 0.5 ? capitals : any;
}
