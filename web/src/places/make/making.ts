/** From the draft to its puzzles, and from those to pages. Python does each step. */

import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import type {
  ManyMade,
  Draft as Order,
  Pages,
  PrintRequest,
  Refused,
  Tally,
} from "../../../generated/bridge";
import { t } from "../../language/messages";
import type { AskOptions } from "../../runtime/solver";
import { ask, type Reply } from "../../state/python";
import { useReply } from "../../ui/asking";
import { type Draft, draft, example, order, preferences, title } from "./draft";

const TYPING_PAUSE_MS = 300;

type Control = Pick<AskOptions, "signal" | "stop" | "onProgress">;
type Counts = Pick<Draft, "book" | "versions" | "wordsPerPuzzle">;

export interface Making {
  tally?: Tally;
  /** The latest that there were. They stay in view while the next are on their way, or refused. */
  pages?: Pages;
  /** Only while it is what the draft says, so that nothing stale is handed out. */
  ready?: PrintRequest;
  warnings: string[];
  refusal?: Refused["refusal"];
  error?: Error;
  step?: "making" | "laying out";
  progress: ReadonlySignal<number>;
  stop(): void;
  /** If the work was stopped, this does it again. */
  again?(): void;
}

export function useMaking(): Making {
  const tally = useReply(order.value, (request, signal) => ask("tally", request, { signal }));
  const { book, versions, wordsPerPuzzle } = draft.value;
  const counts = { book: example.value ? "" : book, versions, wordsPerPuzzle } as const;
  const made = useStoppable({ order: order.value, counts }, makePuzzles);
  const outcome = made.isWaiting ? undefined : made.result;
  const puzzles = outcome && "sheets" in outcome ? outcome : undefined;

  const request = puzzles && toPrint(puzzles, counts);
  const laidOut = useStoppable(
    request,
    async (wanted, control): Promise<Reply<Pages | undefined>> =>
      wanted ? ask("pages", wanted, control) : [undefined, undefined],
  );
  const pages = laidOut.isWaiting ? undefined : laidOut.result;
  const current = made.isWaiting ? made : laidOut;
  const isBusy = made.isWaiting || laidOut.isWaiting;
  return {
    tally: useLastKnown(tally.result),
    pages: useLastKnown(pages),
    ready: pages && request,
    warnings: [...(puzzles?.warnings ?? []), ...(pages?.warnings ?? [])],
    refusal: outcome && "refusal" in outcome ? outcome.refusal : undefined,
    error: isBusy ? undefined : (made.error ?? laidOut.error),
    step: isBusy ? (made.isWaiting ? "making" : "laying out") : undefined,
    progress: current.progress,
    stop: current.stop,
    again: isBusy ? undefined : (made.again ?? laidOut.again),
  };
}

async function makePuzzles(
  { order, counts }: { order: Order; counts: Counts },
  control: Control,
): Promise<Reply<ManyMade | Refused>> {
  await new Promise((paused) => setTimeout(paused, TYPING_PAUSE_MS));
  const many = {
    ...order,
    isBook: counts.book === "lists",
    versions: Number(counts.versions || 1),
    ...(counts.book === "dealt" && { wordsPerPuzzle: Number(counts.wordsPerPuzzle) }),
  };
  if (counts.book) return ask("make_many", many, control);
  // One comes first, as only that can offer a size that fits.
  const [first, error] = await ask("make", order, control);
  if (error) return [undefined, error];
  if ("refusal" in first) return [first, undefined];
  const one = { title: "", sheets: [first.sheet], warnings: first.warnings };
  if (many.versions === 1) return [one, undefined];
  const all = await ask("make_many", many, control);
  if (all[0] || !control.stop?.aborted) return all;
  return [
    { ...one, warnings: [...one.warnings, t("Stopped after the first version.")] },
    undefined,
  ];
}

function toPrint(made: ManyMade, { book }: Counts): PrintRequest {
  const { list, instruction } = draft.value;
  const { paper, letters, isLargePrint, hasQrCode } = preferences.value;
  const hasClues = made.sheets.some(({ entries }) => entries.some(({ clue }) => clue));
  return {
    // Python was given no title, so a puzzle that was dealt out has only its number.
    sheets: made.sheets.map((sheet) =>
      book === "lists" ? sheet : { ...sheet, title: `${title.value} ${sheet.title}`.trim() },
    ),
    style: {
      ...{ paper, letters, instruction, large_print: isLargePrint },
      list: list === "clues" && !hasClues ? "words" : list,
      site: hasQrCode ? location.origin + location.pathname : null,
    },
    ...(book && { book: title.value || made.title }),
  };
}

/** As `useReply`, for long work. */
function useStoppable<Request, Result>(
  request: Request,
  send: (request: Request, control: Control) => Promise<Reply<Result>>,
) {
  const [attempt, setAttempt] = useState(0);
  const progress = useSignal(0);
  const stopper = useRef(new AbortController());
  const reply = useReply([request, attempt], (_, signal) => {
    stopper.current = new AbortController();
    progress.value = 0;
    const onProgress = (report: { progress: number }) => {
      progress.value = report.progress;
    };
    return send(request, { signal, stop: stopper.current.signal, onProgress });
  });
  const again = stopper.current.signal.aborted ? () => setAttempt(attempt + 1) : undefined;
  return { ...reply, progress, stop: () => stopper.current.abort(), again };
}

function useLastKnown<Value>(value?: Value): Value | undefined {
  const last = useRef(value);
  last.current = value ?? last.current;
  return last.current;
}
