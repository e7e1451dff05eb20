/** Solving: each change of the puzzle cancels the last request, and asks Python again. */

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { optionsIn } from "./link.js";
import {
  adoptGame,
  annotate,
  correct,
  game,
  isBlank,
  link,
  linkDamage,
  puzzle,
  puzzleId,
} from "./puzzle.js";
import { ask, solver } from "./python.js";
import { settings } from "./settings.js";

/**
 * @typedef {import("./types.js").Solution} Solution
 * @typedef {ReturnType<typeof requestNow>} Request
 */

/** The puzzle as Python read it. That comes sooner than an answer, and outlasts a slip in one field. */
export const reading = signal(/** @type {import("./types.js").Reading | null} */ (null));
export const board = computed(() => reading.value?.board ?? null);
/** False while `reading` is still that of the text before the latest change. */
export const isRead = signal(false);

/** The latest answer, whole or partial. It stays up while a correction's is worked out. */
export const solution = signal(/** @type {Solution | null} */ (null));
/** The request that `solution` answers, once it has ended. */
export const answered = signal(/** @type {Request | null} */ (null));
/** From the moment of asking: `progress` is null until Python has been busy for a while. */
export const work = signal(/** @type {{progress: number | null, stop(): void} | null} */ (null));
export const failure = signal(/** @type {(Error & {option?: string}) | null} */ (null));

/** What needs all the words must not start the search again, once the user has stopped it. */
export const stopped = computed(() => Boolean(answered.value) && !solution.value?.complete);
/** Whether the words come from a list that tells common ones from rare. */
export const knowsCommon = computed(() => typeof solution.value?.words[0]?.common === "boolean");

const attempts = signal(0);
// As text, so that a change that does not concern Python asks nothing of it.
const requestText = computed(() => JSON.stringify(requestNow()));
const subject = computed(() => `${puzzleId.value} ${link.value.game}`);

export function retry() {
  solver.retry();
  attempts.value++;
}

/** An option's value as Python parsed it, or nothing until it has. @param {string} name @returns {any} */
export const inForce = (name) => reading.value?.options[name];

/** @type {() => boolean} */
export const movesDiagonally = () => inForce("diagonal") ?? game.value.defaults.diagonal;

/** The value is taken on trust, as quick taps would outrun Python. @param {string} name @param {string} text @param {unknown} value */
export function setOption(name, text, value) {
  const { options, ...rest } = reading.peek() ?? { board: null, bank: "", options: {} };
  batch(() => {
    correct({ [name]: text });
    reading.value = { ...rest, options: { ...options, [name]: value } };
  });
}

export function requestNow() {
  const { game, board, words, hidden, paths } = link.value;
  const { list, keepNames, added, banned } = settings.value;
  return {
    game,
    board,
    words: words.trim(),
    hidden,
    paths,
    options: optionsIn(link.value),
    list: list && { ...list, keepNames },
    edits: { added, banned },
  };
}

let lastSubject = "";
effect(() => {
  /** @type {Request} */
  const request = JSON.parse(requestText.value);
  const cancel = new AbortController();
  attempts.value;
  const isSolvable = !linkDamage.value && !isBlank.value;
  if (subject.value !== lastSubject) reading.value = solution.value = null;
  if (!isSolvable) solution.value = null;
  lastSubject = subject.value;
  failure.value = answered.value = work.value = null;
  isRead.value = false;
  untracked(() => {
    if (!linkDamage.value) read(request, cancel.signal);
    if (isSolvable) solve(request, cancel.signal);
  });
  return () => cancel.abort();
});

/** @param {Request} request @param {AbortSignal} signal */
async function read(request, signal) {
  const [result] = await ask(
    "read",
    { ...request, findGames: /[[{]/.test(request.board) },
    { signal },
  );
  if (signal.aborted) return;
  batch(() => {
    reading.value = result;
    isRead.value = true;
    if (result?.board) adoptGame(result.games.length === 1 ? result.games[0] : null);
  });
}

/** @param {Request} request @param {AbortSignal} signal */
async function solve(request, signal) {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  /** @param {{progress: number, partial?: Solution}} reply */
  const onProgress = ({ progress, partial }) => {
    // The first partial answer marks a long search. Until then, a bar and Stop would only flicker.
    if (partial || typeof work.peek()?.progress === "number") work.value = { progress, stop };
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
    if (result) claimWords(result);
  });
}

/** Words that mostly belong to this board were typed for it, and not for the next. @param {Solution} solved */
function claimWords({ words, missing }) {
  const { wordsWait, isExample } = puzzle.peek();
  const bankOfExample = game.peek().example.words?.toLowerCase() ?? "";
  const own = words.filter(({ letters }) => !isExample || bankOfExample.includes(letters));
  if (wordsWait && 2 * own.length >= words.length + missing.length) annotate({ wordsWait: false });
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
