/** What the network's shapes stand for in one language: an H is Н in Russian, and a Ж is nothing. */

import type { Guesses } from "./guesses";
import type { Labels } from "./network";

const TURNS = 4;
/** How much a letter of another alphabet counts against the language's own that it resembles. */
const FOREIGN = 0.03;
/** The same for the signs that a tilted or hand-drawn I resembles. */
const STEM_LIKE: Record<string, number> = { 1: 0.3, "/": 0.1 };
/** Shapes whose two cases differ in little but size, which a crop does not show. */
const CASELESS = new Set("COSUVWXZPJKYУФÆØ");
/** The glyphs that look the same after one quarter turn, and after two. */
const SYMMETRIES = [new Set("Oo"), new Set("HINSXZlsxzØøЖИФΘΞ")];
const NEGLIGIBLE = 1e-4;

/**
 * `odds` are the probabilities of each glyph's turns; `letterness` is that of any letter at all.
 */
export interface Sight {
  odds: Float32Array;
  accents: Float32Array;
  letterness: number;
}

/**
 * How a grid is written: its case (either, if not given), its letters' quarter turn (or all four), and which
 * tiles like Qu may occur.
 */
export interface Style {
  lower?: boolean;
  turns: number[];
  pairs?: string[];
}

export class Alphabet {
  /** The other alphabets' glyphs that have been seen so far, upright and beyond doubt. */
  readonly strangers = new Set<string>();
  #labels: Labels;
  #capitals: Set<string>;
  /** For each glyph, the letter that it is among capitals and among small letters. */
  #letters: { any?: string; upper?: string; lower?: string }[];
  #weights: number[];
  /** For each glyph, the quarter turns after which it looks the same. */
  #periods: number[];
  /** What each accent makes of a letter, if any makes another. */
  #forms = new Map<string, string[]>();

  /** `letters` are in lower case. */
  constructor(labels: Labels, letters: string) {
    this.#labels = labels;
    this.#capitals = new Set([...letters].map(capitalOf));
    if (letters.includes("ı")) this.#capitals.add("İ");
    for (const letter of this.#capitals) {
      const forms = labels.accents.map((accent) => this.#withAccent(letter, accent));
      if (forms.some((form) => form !== letter)) this.#forms.set(letter, forms);
    }
    this.#letters = labels.glyphs.map((glyph) => this.#lettersOf(glyph));
    this.#periods = labels.glyphs.map(
      (glyph) => SYMMETRIES.findIndex((set) => set.has(glyph)) + 1 || TURNS,
    );
    this.#weights = labels.glyphs.map((glyph, index) => {
      const isForeign = /^\p{L}$/u.test(glyph) && !this.#letters[index].any;
      return isForeign ? FOREIGN : (STEM_LIKE[glyph] ?? 1);
    });
  }

  interpret(scores: Float32Array): Sight {
    const { glyphs, accents } = this.#labels;
    const junk = TURNS * glyphs.length;
    const odds = softmax(scores.subarray(0, junk + 1), (i) => this.#weights[i >> 2] ?? 1);
    let letterness = 0;
    for (let i = 0; i < junk; i++) {
      if (this.#letters[i >> 2].any || isPair(glyphs[i >> 2])) letterness += odds[i];
      else if (odds[i] > 0.8 && i % TURNS === 0) this.strangers.add(glyphs[i >> 2]);
    }
    const accentScores = scores.subarray(junk + 1, junk + 1 + accents.length);
    return { odds, letterness, accents: softmax(accentScores, () => 1) };
  }

  /** The tiles that a sight may be in a style. */
  guesses({ odds, accents }: Sight, { lower, turns, pairs }: Style): Guesses {
    const guesses: Guesses = new Map();
    const letterCase = lower === undefined ? "any" : lower ? "lower" : "upper";
    for (let index = 0; index < this.#letters.length; index++) {
      const chance = this.#chanceOf(odds, index, turns);
      if (chance < NEGLIGIBLE) continue;
      const [glyph, letter] = [this.#labels.glyphs[index], this.#letters[index][letterCase]];
      if (pairs?.includes(glyph)) guesses.set(glyph, chance);
      for (const [text, share] of letter ? this.#accented(letter, accents) : []) {
        guesses.set(text, (guesses.get(text) ?? 0) + chance * share);
      }
    }
    return guesses;
  }

  /**
   * Which of some upright signs a sight is, such as digits or bonuses.
   * `signs` maps glyphs to texts.
   */
  signs({ odds }: Sight, signs: Record<string, string>): Guesses {
    const guesses: Guesses = new Map();
    for (const [glyph, text] of Object.entries(signs)) {
      const chance = this.#chanceOf(odds, this.#labels.glyphs.indexOf(glyph), [0]);
      guesses.set(text, (guesses.get(text) ?? 0) + chance);
    }
    return guesses;
  }

  has(capital: string) {
    return this.#capitals.has(capital);
  }

  /** Whether an accent would make this, or has made it, another letter. */
  takesAccents(letter: string) {
    const [plain] = letter.normalize("NFD");
    return this.#forms.has(plain);
  }

  #chanceOf(odds: Float32Array, glyph: number, turns: number[]): number {
    // The network cannot tell which way up an O is, so it shares out the odds.
    const period = turns.length === TURNS ? 1 : this.#periods[glyph];
    let chance = 0;
    for (let turn = turns[0] % period; turn < TURNS; turn += period)
      chance += odds[TURNS * glyph + turn];
    return chance;
  }

  #accented(letter: string, accents: Float32Array): [string, number][] {
    return this.#forms.get(letter)?.map((form, index) => [form, accents[index]]) ?? [[letter, 1]];
  }

  #withAccent(letter: string, accent: string): string {
    const accented = (letter + accent).normalize("NFC");
    return this.#capitals.has(accented) ? accented : letter;
  }

  #lettersOf(glyph: string) {
    const texts = [glyph, ...(this.#labels.lookalikes[glyph] ?? [])];
    const own = texts.filter((text) => this.#capitals.has(capitalOf(text)));
    const any = own.map(capitalOf)[0];
    if (CASELESS.has(capitalOf(glyph)) || glyph === "ß") return { any, upper: any, lower: any };
    const upper = own.find((text) => text === capitalOf(text));
    const lower = own.filter((text) => text !== capitalOf(text)).map(capitalOf)[0];
    // A bare stem is a capital I or a small l, whichever the text has.
    if (glyph === "l" && any) return { any, upper: "I", lower };
    if (glyph === "I" && any === "I") return { any, upper, lower: "L" };
    return { any, upper, lower };
  }
}

const capitalOf = (letter: string) => (letter === "ß" ? letter : letter.toUpperCase());

const isPair = (glyph: string) => glyph.length > 1 && glyph[1] >= "a";

function softmax(scores: Float32Array, weightOf: (index: number) => number): Float32Array {
  const chances = new Float32Array(scores.length);
  let [most, total] = [-Infinity, 0];
  for (let i = 0; i < scores.length; i++) most = Math.max(most, scores[i]);
  for (let i = 0; i < scores.length; i++) {
    chances[i] = weightOf(i) * Math.exp(scores[i] - most);
    total += chances[i];
  }
  for (let i = 0; i < scores.length; i++) chances[i] /= total;
  return chances;
}
