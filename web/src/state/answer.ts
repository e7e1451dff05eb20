/** Python's answer to the puzzle. Each change cancels the last request, and asks again. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Ops, ParsedOptions, PuzzleRequest, Reading, Solution } from "../../generated/bridge";
import { address } from "./address";
import { game, isBlank, language, link, opening, puzzle, recognisePuzzle } from "./puzzle";
import { ask, retries } from "./python";
import { optionsIn } from "./saved";
import { wordsIn } from "./settings";

interface Answer {
  /** The puzzle as Python read it. It comes sooner than a solution, and outlasts a slip in one field. */
  reading?: Reading;
  /** False while `reading` is still that of the text before the latest change. */
  isRead?: boolean;
  /** Whole or partial. It stays up while a correction's is worked out. */
  solution?: Solution;
  /** The request that `solution` answers, once it has ended. */
  answered?: PuzzleRequest;
  /** From the moment of asking. It has `progress` once Python has been busy for a while. */
  work?: { progress?: number; stop(): void };
  failure?: Error;
}

const answer = signal<Answer>({});
const update = (changes: Answer) => {
  answer.value = { ...answer.peek(), ...changes };
};

export const reading = computed(() => answer.value.reading);
export const solution = computed(() => answer.value.solution);
export const answered = computed(() => answer.value.answered);
export const work = computed(() => answer.value.work);
export const failure = computed(() => answer.value.failure);
/** What needs all the words must not start the search again, once the user has stopped it. */
export const isStopped = computed(() => Boolean(answered.value) && !solution.value?.complete);
/** Whether the words come from a list that tells common ones from rare. */
export const knowsCommon = computed(() => typeof solution.value?.words[0]?.common === "boolean");
export const movesDiagonally = () => reading.value?.options.diagonal ?? game.value.defaults.diagonal;

export function currentRequest(): PuzzleRequest {
  const { game, board, words, hidden, paths } = link.value;
  const { list, keepNames, added, banned } = wordsIn(language.value);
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

/** Take options' values on trust, as quick taps would outrun Python. */
export function presume(options: ParsedOptions): void {
  const read = reading.peek();
  if (read) update({ reading: { ...read, options: { ...read.options, ...options } } });
}

// As text, so that a change that does not concern Python asks nothing of it.
const requestText = computed(() => JSON.stringify(currentRequest()));
const subject = computed(() => `${opening.value} ${link.value.game}`);
const isDamaged = computed(() => Boolean(address.value.damage));
const unread = computed(() => puzzle.value.unread);
// A board that may prove to be a daily game's must not show its answers in the meantime.
const awaitsGame = computed(() => unread.value === "brought");

/** Until the function that is returned is called. */
export function keepSolving(): () => void {
  const stopClearing = effect(() => {
    subject.value;
    answer.value = {};
  });
  const stopAsking = effect(() => {
    const [request, cancel] = [JSON.parse(requestText.value), new AbortController()];
    [subject.value, retries.value];
    const [isReadable, isSolvable] = [!isDamaged.value, !isDamaged.value && !isBlank.value];
    untracked(() => {
      const work = isSolvable ? { stop() {} } : undefined;
      answer.value = { reading: reading.value, solution: isSolvable ? solution.value : undefined, work };
      if (isReadable) askFor(request, isSolvable, cancel.signal);
    });
    return () => cancel.abort();
  });
  const stopRecognising = effect(() => {
    const { reading, isRead } = answer.value;
    unread.value;
    const rows = isRead && reading?.board;
    if (rows) untracked(() => recognisePuzzle(rows, reading.bank, reading.games));
  });
  return () => {
    for (const stop of [stopClearing, stopAsking, stopRecognising]) stop();
    answer.value = {};
  };
}

async function askFor(request: PuzzleRequest, isSolvable: boolean, signal: AbortSignal) {
  const read = ask("read", request, { signal }).then(([reading]) => {
    if (!signal.aborted) update({ reading, isRead: true });
  });
  if (awaitsGame.peek()) await read;
  if (isSolvable && !signal.aborted) await solve(request, signal);
}

async function solve(request: PuzzleRequest, signal: AbortSignal): Promise<void> {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const [solution, failure] = await ask("solve", request, {
    signal,
    stop: stopper.signal,
    onProgress({ progress, partial }) {
      // The first partial answer marks a long search. Until then, a bar and Stop would only flicker.
      if (partial) update({ solution: partial, work: { progress, stop } });
      else if (work.peek()?.progress !== undefined) update({ work: { progress, stop } });
    },
  });
  if (!signal.aborted) update({ solution, failure, answered: solution && request, work: undefined });
}

type PuzzleOp = { [Op in keyof Ops]: Ops[Op]["request"] extends PuzzleRequest ? Op : never }[keyof Ops];
type Question<Op extends PuzzleOp> = Omit<Ops[Op]["request"], keyof PuzzleRequest> & Partial<PuzzleRequest>;

/**
 * A further question about the solved puzzle, asked again whenever either changes.
 * While only the question changes, the last answer stays up.
 */
export function useAsked<Op extends PuzzleOp>(op: Op, question: Question<Op> | null | false) {
  type Reply = { request?: PuzzleRequest; result?: Ops[Op]["result"]; error?: Error };
  const [reply, setReply] = useState<Reply>({});
  const [request, text] = [answered.value, question && JSON.stringify(question)];
  useLayoutEffect(() => {
    if (!request || !text) return setReply((old) => (old.request ? {} : old));
    const cancel = new AbortController();
    ask(op, { ...request, ...JSON.parse(text) }, { signal: cancel.signal }).then(([result, error]) => {
      if (!cancel.signal.aborted) setReply({ request, result, error });
    });
    return () => cancel.abort();
  }, [op, request, text]);
  const none: Reply = {};
  return text && reply.request === request ? reply : none;
}
