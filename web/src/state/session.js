/** Solving: each change of the puzzle cancels the last request, and asks Python again. */

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { PuzzleError, Solver } from "../runtime/solver.js";
import { bytesOfList } from "./lists.js";
import { refusal } from "./notices.js";
import { changeBoard, game, linkDamage } from "./puzzle.js";
import { requestNow } from "./request.js";

/**
 * @typedef {import("./types.js").Solution} Solution
 * @typedef {import("./request.js").Request} Request
 */

export const python = signal({ phase: "loading", progress: 0, message: "" });
export const solver = new Solver({
  onState(state) {
    python.value = state;
  },
});

/** The latest answer, whole or partial. It stays up while the same game's next is worked out. */
export const solution = signal(/** @type {Solution | null} */ (null));
/** The request that `solution` answers, once it has ended. */
export const answered = signal(/** @type {Request | null} */ (null));
/** From the moment of asking: `progress` is null until Python has been busy for a while. */
export const work = signal(/** @type {{progress: number | null, stop(): void} | null} */ (null));
export const failure = signal(/** @type {Error | null} */ (null));

/** What needs all the words must not start the search again, once the user has stopped it. */
export const stopped = computed(() => Boolean(answered.value) && !solution.value?.complete);
/** Whether the words come from a list that tells common ones from rare. */
export const knowsCommon = computed(() => typeof solution.value?.words[0]?.common === "boolean");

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
  const solvable = !linkDamage.value && request.board.trim();
  if (!solvable || solution.peek()?.game !== request.game) solution.value = null;
  if (solvable) untracked(() => solve(request, cancel.signal));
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
 * @template Result
 * @param {string} op
 * @param {() => object | null} question null when there is nothing to ask
 * @returns {import("./types.js").Asked<Result>}
 */
export function asking(op, question) {
  /** @type {{result: Result | null, error: string}} */
  const initial = { result: null, error: "" };
  const answer = signal(initial);
  const text = computed(() => JSON.stringify(question()));
  effect(() => {
    const [request, fields] = [answered.value, JSON.parse(text.value)];
    // While only the question changes, the last answer stays up.
    if (!request || !fields) {
      answer.value = initial;
      return;
    }
    const cancel = new AbortController();
    ask(op, { ...request, ...fields }, { signal: cancel.signal }).then(([result, error]) => {
      if (!cancel.signal.aborted) answer.value = { result, error: error?.message ?? "" };
    });
    return () => cancel.abort();
  });
  return { result: computed(() => answer.value.result), error: computed(() => answer.value.error) };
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
