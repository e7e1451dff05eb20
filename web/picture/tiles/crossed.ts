/**
 * Letters that a swipe's trail, a pen or a pointer crosses. Such a line is neither the ink's colour
 * nor the ground's, so it can be wiped away, and the letter read again.
 */

import { type Box, bottomOf, leftOf, type Point, rightOf, topOf } from "../../maths/geometry";
import { best, range } from "../../maths/numbers";
import type { View } from "../frames/straighten";
import { mixed } from "../letters/guesses";
import {
  brightnessOf,
  type Colour,
  colourAt,
  distanceFromBlends,
  paintOver,
  usualColour,
} from "../pixels/colour";
import type { Grey } from "../pixels/grey";
import type { Cell } from "./cells";
import type { Font } from "./font";
import type { Source } from "./patches";
import { HOLE, type Reading } from "./tile";

/** A colour this far from any blend of ink and ground is something else's. JPEG strays less. */
const FOREIGN = 40;
const SAMPLES = 14;

type ColourAt = (place: Point) => Colour;

/** What a colour in a crossed cell is: the picture's own, a line's, or ink that shows through one. */
type Judge = (colour: Colour) => "own" | "line" | "ink";

interface Crossing {
  cell: Cell;
  ink: Colour;
  judge: Judge;
}

/** The view without its lines, what was hidden by them, and which cells they cross, if any. */
export function wipeLines(picture: Grey, view: View, cells: Cell[], font: Font) {
  const colourIn: ColourAt = ({ x, y }) => colourAt(picture, view.toPicture(x, y));
  const inks = font.polarities.map((light) => inkOf(cells, light, colourIn));
  const crossed = cells.flatMap((cell, index) => {
    const line = lineOver(cell, font, inks, colourIn);
    return line ? { ...line, index } : [];
  });
  if (crossed.length === 0) return undefined;
  return {
    ...wipe(view.grey, crossed, font, colourIn),
    indices: crossed.map(({ index }) => index),
  };
}

function wipe(view: Grey, crossed: Crossing[], font: Font, colourIn: ColourAt): Required<Source> {
  const { width, height } = view;
  const [pixels, mask] = [view.pixels.slice(), new Uint8Array(width * height)];
  // A line's soft edge must go with it.
  const edge = Math.max(1, Math.round(0.03 * font.size));
  const showing: number[] = [];
  for (const { cell, judge, ink } of crossed) {
    for (let y = Math.ceil(topOf(cell)); y < bottomOf(cell); y++) {
      for (let x = Math.ceil(leftOf(cell)); x < rightOf(cell); x++) {
        const [at, kind] = [y * width + x, judge(colourIn({ x: x + 0.5, y: y + 0.5 }))];
        if (kind === "ink") {
          pixels[at] = brightnessOf(ink);
          showing.push(at);
        }
        for (let row = -edge; kind === "line" && row <= edge; row++) {
          mask.fill(255, at + row * width - edge, at + row * width + edge + 1);
        }
      }
    }
  }
  for (const at of showing) mask[at] = 0;
  const grey = paintOver({ width, height, pixels }, mask, 0.8 * font.size);
  return { grey, hidden: { width, height, pixels: mask } };
}

function lineOver(
  cell: Cell,
  { size }: Font,
  inks: Colour[],
  colourIn: ColourAt,
): Crossing | undefined {
  const places = placesIn({ ...cell, width: 1.6 * size, height: 1.6 * size });
  const colours = places.map(colourIn);
  const ground = usualColour(colours);
  const ink = best(inks, (ink) => Math.abs(brightnessOf(ink) - brightnessOf(ground)));
  const offBy = distanceFromBlends(ground, ink);
  const stains = places.filter((_, at) => offBy(colours[at]) > FOREIGN);
  const reaches = stains.map(
    ({ x, y }) => Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y)) / size,
  );
  // A line runs on past the letter, unlike a coloured letter or the fringes of a screen's text.
  if (Math.min(...reaches) > 0.45 || Math.max(...reaches) < 0.65) return undefined;
  // Where a line is not quite opaque, ink shifts its colour the same way as it does the ground's.
  const line = usualColour(stains.map(colourIn));
  const offLine = distanceFromBlends(ground, ink, line);
  const contrast = brightnessOf(ink) - brightnessOf(ground);
  const judge: Judge = (colour) => {
    if (offBy(colour) <= FOREIGN) return "own";
    const inkiness = (brightnessOf(colour) - brightnessOf(line)) / contrast;
    return inkiness > 0.1 && offLine(colour) < FOREIGN / 3 ? "ink" : "line";
  };
  return { cell, ink, judge };
}

/** The usual colour at the heart of the dark letters' strokes, or of the light ones'. */
function inkOf(cells: Cell[], light: boolean, colourIn: ColourAt): Colour {
  const leads = cells.flatMap(({ lead }) => (lead?.light === light ? lead : []));
  const some = leads.filter((_, index) => index % Math.ceil(leads.length / 20) === 0);
  const strength = (colour: Colour) => (light ? 1 : -1) * brightnessOf(colour);
  return usualColour(some.map((lead) => best(placesIn(lead).map(colourIn), strength)));
}

const placesIn = (box: Box): Point[] =>
  range(SAMPLES ** 2).map((index) => ({
    x: leftOf(box) + (((index % SAMPLES) + 0.5) * box.width) / SAMPLES,
    y: topOf(box) + ((Math.floor(index / SAMPLES) + 0.5) * box.height) / SAMPLES,
  }));

/**
 * A line may add a stroke to a letter, and wiping it may take one away. So where the two readings
 * differ, the clearer one is taken, but is not sure.
 */
export function eitherReading(crossed: Reading, wiped: Reading): Reading {
  if (wiped.text === crossed.text)
    return { ...(wiped.doubtful ? crossed : wiped), isCrossed: true };
  // If nothing is left, the line crossed a hole, or hid an I.
  const isEmpty = wiped.text === HOLE && crossed.certainty < 0.3;
  const clearer = isEmpty || wiped.certainty > 0.97 * crossed.certainty ? wiped : crossed;
  const guesses = mixed([crossed.guesses, wiped.guesses]);
  return {
    ...clearer,
    guesses,
    doubtful: clearer === wiped || crossed.doubtful || wiped.certainty > 0.3,
    isCrossed: true,
  };
}
