/**
 * Drawing paths, in units of one cell with the origin at the centre of the first.
 * Each shows where it starts, which way it runs and where it ends. Letters go on top afterwards.
 */

import { cssColour, type Palette } from "./palette";
import type { Cell, Scene } from "./scene";

export type Pen = CanvasRenderingContext2D;

/** One trail, ready to draw. */
interface Stroke {
  path: Cell[];
  colour: string;
  /** How much of it to draw, in cells moved. */
  steps: number;
  /** Its sideways shift, so that trails on the same cells all show. */
  lane: number;
  alone: boolean;
}

const DISC = 0.29;
const STRANDS = ["theme", "spangram", "tracing"];
const LANES = [0, 0.11, -0.11];

/** Returns, by cell, the ink for letters that now stand on a solid colour. */
export function drawTrails(
  pen: Pen,
  { trails = [], search }: Scene,
  palette: Palette,
  progress: number,
): Map<string, string> {
  const crowding = new Map<string, number>();
  const strokes = trails.map(({ path, colour }) => {
    const others = Math.max(...path.map((cell) => crowding.get(String(cell)) ?? 0));
    for (const cell of path) crowding.set(String(cell), others + 1);
    const [steps, lane] = [(path.length - 1) * progress, LANES[others % LANES.length]];
    return { path, colour: cssColour(colour, palette), steps, lane, alone: trails.length === 1 };
  });
  const inks = new Map<string, string>();
  pen.lineCap = pen.lineJoin = "round";
  if (search === "lines") {
    for (const stroke of strokes) drawCapsule(pen, stroke);
  } else if (trails.some(({ colour }) => STRANDS.includes(`${colour}`))) {
    for (const stroke of strokes) drawStrand(pen, stroke, palette.onCover);
    for (const cell of strokes.flatMap(reached)) inks.set(String(cell), palette.onCover);
  } else {
    for (const stroke of strokes) drawDiscs(pen, stroke, palette.tile);
    for (const stroke of strokes) drawArrows(pen, stroke);
    for (const { path, colour } of strokes) {
      fillDisc(pen, path[0], DISC + 0.02, colour);
      inks.set(String(path[0]), palette.onTrail);
    }
  }
  return inks;
}

const reached = ({ path, steps }: Stroke) => path.slice(0, Math.floor(steps) + 1);

/** A tint under each letter, and a ring round the last. */
function drawDiscs(pen: Pen, stroke: Stroke, tile: string) {
  for (const cell of reached(stroke)) {
    if (stroke.alone) fillDisc(pen, cell, DISC, tile);
    fillDisc(pen, cell, DISC, stroke.colour, 0.2);
    if (cell === stroke.path.at(-1)) ring(pen, cell, DISC + stroke.lane / 2, stroke.colour, 0.05);
  }
}

/** Arrows run only between the discs, so none crosses a letter. */
function drawArrows(pen: Pen, stroke: Stroke) {
  const width = stroke.alone ? 0.07 : 0.05;
  pen.strokeStyle = pen.fillStyle = stroke.colour;
  pen.lineWidth = width;
  eachStep(pen, stroke, (length) => {
    const tip = Math.min(length.drawn, length.whole - DISC - 0.04);
    if (tip < DISC + 2 * width) return;
    pen.beginPath();
    pen.moveTo(DISC + width / 2, stroke.lane);
    pen.lineTo(tip - 2 * width, stroke.lane);
    pen.stroke();
    arrowhead(pen, tip, stroke.lane, 1.6 * width);
  });
}

/** As in Strands: solid discs on a thick thread. */
function drawStrand(pen: Pen, stroke: Stroke, ink: string) {
  eachStep(pen, stroke, (length) => {
    pen.fillStyle = stroke.colour;
    pen.fillRect(0, -0.11, length.drawn, 0.22);
    pen.fillStyle = `${ink}99`;
    if (length.drawn === length.whole) arrowhead(pen, length.whole / 2 + 0.06, 0, 0.06);
  });
  for (const cell of reached(stroke)) fillDisc(pen, cell, 0.39, stroke.colour);
  ring(pen, stroke.path[0], 0.335, `${ink}99`, 0.035);
}

/** An outline, so that crossing words stay readable; its start is tinted. */
function drawCapsule(pen: Pen, { path, colour, steps, lane }: Stroke) {
  const [[row, column], [nextRow, nextColumn]] = [path[0], path[1] ?? path[0]];
  const length = Math.hypot(nextRow - row, nextColumn - column) * steps;
  // Diagonals run closer together than rows do.
  const radius = (row !== nextRow && column !== nextColumn ? 0.31 : 0.38) - Math.abs(lane) / 4;
  const hairline = 1 / pen.getTransform().a; // One pixel, so that it shows on the largest grid.
  fillDisc(pen, path[0], radius, colour, 0.3);
  pen.save();
  pen.translate(column, row);
  pen.rotate(Math.atan2(nextRow - row, nextColumn - column));
  pen.beginPath();
  pen.roundRect(-radius, -radius, length + 2 * radius, 2 * radius, radius);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = Math.max(0.05, hairline);
  pen.stroke();
  pen.globalAlpha = 0.1;
  pen.fill();
  pen.restore();
}

/** Call `draw` for each step, with the pen at its start and pointing along it. */
function eachStep(
  pen: Pen,
  { path, steps }: Stroke,
  draw: (length: { whole: number; drawn: number }) => void,
) {
  for (let step = 0; step < steps; step++) {
    const [[row, column], [nextRow, nextColumn]] = [path[step], path[step + 1]];
    const whole = Math.hypot(nextRow - row, nextColumn - column);
    pen.save();
    pen.translate(column, row);
    pen.rotate(Math.atan2(nextRow - row, nextColumn - column));
    draw({ whole, drawn: whole * Math.min(1, steps - step) });
    pen.restore();
  }
}

function arrowhead(pen: Pen, tip: number, lane: number, halfWidth: number) {
  pen.beginPath();
  pen.moveTo(tip, lane);
  pen.lineTo(tip - 1.7 * halfWidth, lane - halfWidth);
  pen.lineTo(tip - 1.7 * halfWidth, lane + halfWidth);
  pen.fill();
}

function fillDisc(pen: Pen, [row, column]: Cell, radius: number, colour: string, opacity = 1) {
  pen.beginPath();
  pen.arc(column, row, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.globalAlpha = opacity;
  pen.fill();
  pen.globalAlpha = 1;
}

export function ring(pen: Pen, [row, column]: Cell, radius: number, colour: string, width: number) {
  pen.beginPath();
  pen.arc(column, row, radius, 0, 2 * Math.PI);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
