/**
 * The shapes of what Python sends. docs/library.md says what each field means.
 *
 * @typedef {[row: number, column: number]} Cell
 * @typedef {Cell[]} Path
 * @typedef {(string | null)[][]} Rows
 * @typedef {{cell: Cell, letter: string}} LetterAt
 *
 * @typedef {import("../../generated/bridge").Match} Match
 *
 * @typedef {{board: Rows | null, bank: string, options: Record<string, unknown>, game?: string | null}} Reading
 *
 * @typedef {object} Solution
 * @property {string} game
 * @property {Rows} board
 * @property {Match[]} words
 * @property {number} score
 * @property {string[]} missing
 * @property {string[]} unfinished
 * @property {boolean} complete
 * @property {string[]} warnings
 * @property {boolean} from_bank
 * @property {string} [leftover]
 * @property {Record<string, Path>} [near]
 * @property {Record<string, LetterAt>} [misprints]
 * @property {Match[][]} [covers]
 * @property {Match[]} [partial]
 * @property {boolean} [meant] Whether the one cover is its maker's, and no guess.
 * @property {string[]} [agreed]
 * @property {[letters: string, entry: string][]} [locked]
 * @property {{cell: Cell, value: number, bonus: string | null}[]} [tiles]
 *
 * @typedef {{ok: boolean, word: string, message: string, reached: Path}} Verdict
 */

/**
 * @template Result
 * @typedef {{result: {readonly value: Result | null}, error: {readonly value: string}}} Asked
 */

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(match: Match) => Path[]} */
export const pathsOf = (match) => match.paths ?? [match.path];

/** @type {(matches: Match[]) => number} */
export const pointsFor = (matches) => matches.reduce((sum, { score }) => sum + score, 0);
