/**
 * Where each letter of a page is drawn. pdf.js's own text is of no use for a grid: it runs
 * letters together, and does not tell the ones that show from the guesses hidden behind a scan.
 */

import type { OPS, PDFPageProxy } from "pdfjs-dist";

const INVISIBLE = 3;
const MOST_GLYPHS = 10_000;

export interface Glyph {
  text: string;
  left: number;
  right: number;
  /** Its baseline. */
  y: number;
  size: number;
  font: string;
  /** When it is drawn, which is mostly the order to read in. */
  order: number;
}

/** The matrix takes the glyph's own space, where the font's size is 1, to the page's. */
interface Placed {
  text: string;
  font: string;
  width: number;
  matrix: DOMMatrix;
}

/** Gives a function from a view of the page to the glyphs that stand upright in it. */
export async function glyphsOn(
  page: PDFPageProxy,
  operators: typeof OPS,
): Promise<(view: { transform: number[]; width: number; height: number }) => Glyph[]> {
  const { fnArray, argsArray } = await page.getOperatorList({ intent: "print" });
  const names = new Map(Object.entries(operators).map(([name, code]) => [code, name]));
  const pen = new Pen();
  for (const [index, code] of fnArray.entries()) {
    const given = argsArray[index] ?? [];
    if (code === operators.setFont) {
      pen.setFont(await new Promise((loaded) => page.commonObjs.get(given[0], loaded)), given[1]);
    } else if (pen.placed.length < MOST_GLYPHS) {
      Reflect.get(pen, names.get(code) ?? "")?.apply(pen, given);
    }
  }
  return (view) => pen.placed.flatMap((placed, order) => upright(placed, order, view));
}

function upright(
  { text, font, width, matrix }: Placed,
  order: number,
  view: { transform: number[]; width: number; height: number },
): Glyph[] {
  const { a, b, d, e: left, f: y } = new DOMMatrix(view.transform).multiply(matrix);
  const isOnPage = left >= 0 && left < view.width && y > 0 && y <= view.height;
  if (!isOnPage || Math.abs(b) >= 0.05 * a) return [];
  return [{ text, font, order, left, right: left + width * a, y, size: Math.abs(d) }];
}

const firstState = () => ({
  matrix: new DOMMatrix(),
  ...{ font: "", unit: 0.001, size: 0, mode: 0, stretch: 1 },
  ...{ leading: 0, rise: 0, charSpacing: 0, wordSpacing: 0 },
});

/** Follows the operators that move or draw text. Its methods have pdf.js's names for them. */
class Pen {
  placed: Placed[] = [];
  #state = firstState();
  #saved: ReturnType<typeof firstState>[] = [];
  #line = new DOMMatrix();
  #along = 0;

  save() {
    this.#saved.push({ ...this.#state });
  }

  restore() {
    this.#state = this.#saved.pop() ?? this.#state;
  }

  transform(...matrix: number[]) {
    this.#state.matrix = this.#state.matrix.multiply(new DOMMatrix(matrix));
  }

  paintFormXObjectBegin(matrix: number[] | null) {
    this.save();
    if (matrix) this.transform(...matrix);
  }

  /** A filled-in field, or a note. */
  beginAnnotation(_id: string, _box: unknown, place: number[], own: number[]): void {
    this.save();
    this.#state.matrix = new DOMMatrix([...place]).multiply(new DOMMatrix([...own]));
  }

  paintFormXObjectEnd = this.restore;
  endAnnotation = this.restore;
  setTextRenderingMode = this.#setter("mode");
  setLeading = this.#setter("leading");
  setTextRise = this.#setter("rise");
  setCharSpacing = this.#setter("charSpacing");
  setWordSpacing = this.#setter("wordSpacing");

  setHScale(percent: number) {
    this.#state.stretch = percent / 100;
  }

  setFont(
    { name = "", fontMatrix = [0.001] }: { name?: string; fontMatrix?: number[] },
    size: number,
  ) {
    // One typeface may be split into several subsets, each with a prefix of its own.
    Object.assign(this.#state, { font: name.replace(/^\w+\+/, ""), unit: fontMatrix[0], size });
  }

  beginText() {
    this.setTextMatrix([1, 0, 0, 1, 0, 0]);
  }

  setTextMatrix(matrix: number[]) {
    [this.#line, this.#along] = [new DOMMatrix([...matrix]), 0];
  }

  moveText(x: number, y: number) {
    [this.#line, this.#along] = [this.#line.translate(x, y), 0];
  }

  setLeadingMoveText(x: number, y: number) {
    this.#state.leading = -y;
    this.moveText(x, y);
  }

  nextLine() {
    this.moveText(0, -this.#state.leading);
  }

  /** The items are glyphs, and nudges between them. */
  showText(items: (number | { unicode: string; width: number; isSpace: boolean })[]) {
    const { matrix, font, unit, size, mode, stretch, rise, charSpacing, wordSpacing } = this.#state;
    const line = matrix.multiply(this.#line);
    for (const item of items) {
      if (typeof item === "number") {
        this.#along -= (item / 1000) * size * stretch;
        continue;
      }
      const [text, width] = [item.unicode.normalize("NFKC").trim(), item.width * unit];
      if (text && mode !== INVISIBLE) {
        const at = line.translate(this.#along, rise).scale(size * stretch, size);
        this.placed.push({ text, font, width, matrix: at });
      }
      this.#along += (width * size + charSpacing + (item.isSpace ? wordSpacing : 0)) * stretch;
    }
  }

  #setter(name: "mode" | "leading" | "rise" | "charSpacing" | "wordSpacing") {
    return (value: number) => {
      this.#state[name] = value;
    };
  }
}
