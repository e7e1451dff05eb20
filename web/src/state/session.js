/** Solving: each change of the puzzle cancels the last request, and asks Python again. */

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { PuzzleError, Solver } from "../runtime/solver.js";
import { bytesOfList } from "./lists.js";
import { refusal } from "./notices.js";
import { changeBoard, game, linkDamage, puzzle } from "./puzzle.js";
import { settings } from "./settings.js";

/**
 * @typedef {import("./types.js").Solution} Solution
 * @typedef {ReturnType<typeof requestNow>} Request
 */

export const python = signal({ phase: "loading", progress: 0, message: "" });
export const solver = new Solver({
  onState(state) {
    python.value = state;
  },
});

/** The latest answer, whole or partial. It stays up while the next is worked out. */
export const solution = signal(/** @type {Solution | null} */ (null));
/** The request that `solution` answers, once it has ended. */
export const answered = signal(/** @type {Request | null} */ (null));
/** From the moment of asking: `progress` is null until Python has been busy for a while. */
export const work = signal(/** @type {{progress: number | null, stop(): void} | null} */ (null));
export const failure = signal(/** @type {Error | null} */ (null));

const attempts = signal(0);
// As text, so that a change that does not concern Python asks nothing of it.
const requestText = computed(() => JSON.stringify(requestNow()));

export function retry() {
  solver.retry();
  attempts.value++;
}

/** @returns {Promise<boolean>} whether a new board is up */
export async function rollDice() {
  const [board, error] = await ask("roll", { game: game.peek().name });
  if (error) refusal.value = error.message;
  else changeBoard(board);
  return !error;
}

effect(() => {
  /** @type {Request} */
  const request = JSON.parse(requestText.value);
  const cancel = new AbortController();
  attempts.value;
  failure.value = answered.value = work.value = null;
  refusal.value = "";
  if (linkDamage.value || !request.board.trim()) solution.value = null;
  else untracked(() => solve(request, cancel.signal));
  return () => cancel.abort();
});

/** @param {Request} request @param {AbortSignal} signal */
async function solve(request, signal) {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  /** @param {{progress: number, partial?: Solution}} reply */
  const onProgress = ({ progress, partial }) => {
    work.value = { progress, stop };
    if (partial) solution.value = partial;
  };
  work.value = { progress: null, stop };
  const [result, error] = await ask("solve", request, { signal, stop: stopper.signal, onProgress });
  if (signal.aborted) return;
  batch(() => {
    solution.value = result;
    answered.value = result && request;
    failure.value = error;
    work.value = null;
  });
}

/**
 * A further question about the solved puzzle, asked again whenever either changes.
 * @param {string} op
 * @param {() => object | null} question null when there is nothing to ask
 */
export function asking(op, question) {
  /** @type {{result: unknown, error: string}} */
  const initial = { result: null, error: "" };
  const answer = signal(initial);
  const text = computed(() => JSON.stringify(question()));
  let board = "";
  effect(() => {
    const [request, fields] = [answered.value, JSON.parse(text.value)];
    // Keep the last answer up meanwhile, unless it is about another board.
    if (!request || !fields || request.board !== board) answer.value = initial;
    if (!request || !fields) return;
    board = request.board;
    const cancel = new AbortController();
    ask(op, { ...request, ...fields }, { signal: cancel.signal }).then(([result, error]) => {
      if (!cancel.signal.aborted) answer.value = { result, error: error?.message ?? "" };
    });
    return () => cancel.abort();
  });
  return answer;
}

/** Whether trying again may help, as opposed to mending the input. @param {Error} error */
export const isOutage = (error) => !(error instanceof PuzzleError);

/**
 * @param {string} op
 * @param {Partial<Request> & Record<string, unknown>} request
 * @param {import("../runtime/solver.js").AskOptions} [options]
 * @returns {Promise<[result: any, error: Error | null]>}
 */
export async function ask(op, request, options = {}) {
  const { list } = request;
  const files = list ? { [list.id]: () => bytesOfList(list) } : {};
  try {
    return [await solver.ask({ ...request, op }, { files, ...options }), null];
  } catch (error) {
    return [null, /** @type {Error} */ (error)];
  }
}

function requestNow() {
  const { min, q, directions, bonuses, values, count, clue, ...rest } = puzzle.value;
  const { list, keepNames, added, banned } = settings.value;
  const rules = game.value;
  return {
    game: rest.game,
    board: rest.board,
    words: rest.words.trim(),
    options: {
      language: rest.language || null,
      min_length: numberIn(min),
      ...(rules.qIsQu && q && { q }),
      ...(rules.search === "lines" && directions && { directions }),
      ...(rules.bonuses && { bonuses, values }),
    },
    clues:
      rules.search === "covers"
        ? {
            count: numberIn(count),
            clue,
            found: rest.found,
            rejected: rest.rejected,
            added: rest.added,
          }
        : {},
    list: list && { ...list, keepNames },
    edits: { added, banned },
  };
}

/** Text that is no number goes as it is, for Python to name in its error. @param {string} text */
function numberIn(text) {
  return /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text.trim() || null;
}
