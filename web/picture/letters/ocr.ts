/** What the network makes of a box in a picture. */

import { type Box, sizeOf } from "../../maths/geometry";
import { clamp } from "../../maths/numbers";
import { type Grey, squareAt } from "../pixels/grey";
import type { Alphabet, Sight } from "./alphabet";
import { likeliest } from "./guesses";
import { CROP, type Network, ONE } from "./network";

/** A crop's side over the longer side of its box, as in training. */
const MARGIN = 1.4;

/**
 * Where a letter may be. A vague spot gives only its place and rough size, not its box.
 * One that is a single blob has its `contrast` and `fill`.
 */
export interface Spot extends Box {
  light: boolean;
  vague?: boolean;
  contrast?: number;
  fill?: number;
}

/** `isI` tells a tilted stroke, whose box does not. */
export interface Mark extends Spot, Sight {
  isI?: boolean;
}

/** Looks at spots in one picture, for the letters of one alphabet. */
export class Ocr {
  readonly alphabet: Alphabet;
  readonly grey: Grey;
  #network: Network;

  constructor(network: Network, alphabet: Alphabet, grey: Grey) {
    this.#network = network;
    this.alphabet = alphabet;
    this.grey = grey;
  }

  on(grey: Grey) {
    return new Ocr(this.#network, this.alphabet, grey);
  }

  look<T extends Spot>(spots: T[]): (T & Mark)[] {
    return this.#network
      .run(spots.map((spot) => toInput(this.grey, spot)))
      .map((scores, index) => ({ ...spots[index], ...this.alphabet.interpret(scores) }));
  }

  /** The capital that a mark most resembles, whichever way it is turned. */
  name(mark: Mark) {
    return likeliest(this.alphabet.guesses(mark, { lower: false, turns: [0, 1, 2, 3] }))[0];
  }

  /** How far the greys in a spot's middle spread; near 0 where nothing is written. */
  spread(spot: Spot) {
    return measure(crop(this.grey, spot)).spread;
  }
}

const crop = (grey: Grey, spot: Spot): Uint8Array =>
  squareAt(grey, spot, sizeOf(spot) * MARGIN, CROP);

function measure(pixels: Uint8Array) {
  const BORDER = 5;
  let [total, squares] = [0, 0];
  for (let y = BORDER; y < CROP - BORDER; y++) {
    for (let x = BORDER; x < CROP - BORDER; x++) {
      total += pixels[y * CROP + x];
      squares += pixels[y * CROP + x] ** 2;
    }
  }
  const count = (CROP - 2 * BORDER) ** 2;
  const mean = total / count;
  return { mean, spread: Math.sqrt(Math.max(0, squares / count - mean ** 2)) };
}

/**
 * Two channels, the ink and the box; `as_input` in web/tools/training/glyphs/train.py must agree.
 */
function toInput(grey: Grey, spot: Spot): Int16Array {
  const pixels = crop(grey, spot);
  const { mean, spread } = measure(pixels);
  const gain = (spot.light ? -1 : 1) / (spread + 3);
  const scale = spot.vague ? 0 : CROP / 2 / (sizeOf(spot) * MARGIN);
  const [across, down] = [spot.width * scale, spot.height * scale];
  const input = new Int16Array(2 * pixels.length);
  for (let y = 0, i = 0; y < CROP; y++) {
    const inRow = covered(y, down);
    for (let x = 0; x < CROP; x++, i++) {
      input[2 * i] = ONE * clamp((mean - pixels[i]) * gain, -3, 3);
      input[2 * i + 1] = ONE * inRow * covered(x, across);
    }
  }
  return input;
}

/** How much of a pixel lies within `reach` of the crop's middle. */
const covered = (pixel: number, reach: number): number =>
  clamp(reach - Math.abs(pixel - (CROP - 1) / 2) + 0.5, 0, 1);
