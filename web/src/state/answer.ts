/** Python's answer to the puzzle. Each change cancels the last request, and asks again. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Ops, ParsedOptions, PuzzleRequest, Reading, Solution } from "../../generated/bridge";
import { address } from "./address";
import type { Parts } from "./fragment";
import { isTyping } from "./notices";
import { fitGame, game, isBlank, link, opening, puzzle, recognisePuzzle } from "./puzzle";
import { ask, isOutage, retries } from "./python";
import { optionsIn } from "./saved";
import { wordsFor } from "./settings";

interface Answer {
  /** The puzzle as Python read it. It comes sooner than a solution, and outlasts a slip in one field. */
  reading?: Reading;
  /** The `opening` that `reading` is of. There is none while it is of the text before the latest change. */
  readAt?: number;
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
const isRead = computed(() => answer.value.readAt === opening.value);
export const solution = computed(() => answer.value.solution);
export const answered = computed(() => answer.value.answered);
export const work = computed(() => answer.value.work);
export const failure = computed(() => answer.value.failure);
/** What needs all the words must not start the search again, once the user has stopped it. */
export const isStopped = computed(() => Boolean(answered.value) && !solution.value?.complete);
/** Whether the words come from a list that tells common ones from rare. */
export const knowsCommon = computed(() => typeof solution.value?.words[0]?.common === "boolean");
export const movesDiagonally = () =>
  reading.value?.options.diagonal ?? game.value.defaults.diagonal;

export const currentRequest = () => requestFor(link.value);

export function requestFor(parts: Parts): PuzzleRequest {
  const { game, board, words, made, hidden, paths } = parts;
  const { list, keepNames, added, banned } = wordsFor(parts);
  return {
    game,
    board,
    words: words.trim(),
    made,
    hidden,
    paths,
    options: optionsIn(parts),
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
const typingFound = computed(() => isTyping.value && Boolean(link.value.found));

/** Until the function that is returned is called. */
export function keepSolving(): () => void {
  const stops = [forgetOldAnswer, findGame, askAgain, recognise].map((step) => effect(step));
  return () => {
    for (const stop of stops) stop();
    answer.value = {};
  };
}

function forgetOldAnswer(): void {
  subject.value;
  answer.value = {};
}

function findGame() {
  if (unread.value !== "brought" && unread.value !== "typed") return;
  const [request, cancel] = [JSON.parse(requestText.value), new AbortController()];
  [subject.value, retries.value];
  ask("read", { ...request, findGames: true }, { signal: cancel.signal }).then(
    ([read, failure]) => {
      if (cancel.signal.aborted) return;
      if (failure && isOutage(failure)) update({ failure, work: undefined });
      else fitGame(read?.games ?? []);
    },
  );
  return () => cancel.abort();
}

function askAgain() {
  const request = { ...JSON.parse(requestText.value), typingFound: typingFound.value };
  const cancel = new AbortController();
  [subject.value, retries.value];
  const isSolvable = !isDamaged.value && !isBlank.value;
  const { reading, solution } = answer.peek();
  answer.value = isSolvable ? { reading, solution, work: { stop() {} } } : { reading };
  if (isDamaged.value || awaitsGame.value) return;
  // A correction is read and solved within a frame or so, and both are then drawn at once.
  const held: Answer = {};
  const isHeld = isSolvable && reading?.board;
  ask("read", request, { signal: cancel.signal }).then(([reading]) => {
    if (cancel.signal.aborted) return;
    if (isHeld && work.peek()) Object.assign(held, { reading, readAt: opening.peek() });
    else update({ reading, readAt: opening.peek() });
  });
  if (isSolvable) solve(request, cancel.signal, (changes) => update({ ...held, ...changes }));
  return () => cancel.abort();
}

function recognise(): void {
  unread.value;
  const rows = isRead.value && reading.value?.board;
  if (rows) untracked(() => recognisePuzzle(rows, reading.peek()?.bank ?? ""));
}

async function solve(request: PuzzleRequest, signal: AbortSignal, report: typeof update) {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const [solution, failure] = await ask("solve", request, {
    signal,
    stop: stopper.signal,
    onProgress({ progress, partial }) {
      // The first partial answer marks a long search. Until then, a bar and Stop would only flicker.
      const isLong = partial || work.peek()?.progress !== undefined;
      report({
        ...(partial && { solution: partial }),
        ...(isLong && { work: { progress, stop } }),
      });
    },
  });
  if (!signal.aborted)
    report({ solution, failure, answered: solution && request, work: undefined });
}

type PuzzleOp = {
  [Op in keyof Ops]: Ops[Op]["request"] extends PuzzleRequest ? Op : never;
}[keyof Ops];
type Question<Op extends PuzzleOp> = Omit<Ops[Op]["request"], keyof PuzzleRequest> &
  Partial<PuzzleRequest>;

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
    ask(op, { ...request, ...JSON.parse(text) }, { signal: cancel.signal }).then(
      ([result, error]) => {
        if (!cancel.signal.aborted) setReply({ request, result, error });
      },
    );
    return () => cancel.abort();
  }, [op, request, text]);
  const none: Reply = {};
  return text && reply.request === request ? reply : none;
}
