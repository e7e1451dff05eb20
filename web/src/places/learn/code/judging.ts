/** Running the learner's code. Each run has a new Python, so nothing of the last one is left. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Case, Judged, Run } from "../../../../generated/bridge";
import type { Code, Problem } from "../../../state/drafts";
import { isOutage } from "../../../state/python";
import { ClosedPython } from "../closed/closed";

export interface Submission extends Code {
  diagonal: boolean;
}

type Given = Pick<Case, "board" | "words">;

export interface Trial extends Judged {
  submission: Submission;
  /** How the case in view went, or why it could not be tried. */
  first?: Run & Given;
  skipped?: string;
  /** While it runs: the share that is done, once Python has started. */
  work?: { done?: number };
}

/** Problem 212 promises small letters, and a trie with 26 slots counts on that. */
export function givenTo(problem: Problem, { board, words }: Given): Given {
  const small = (texts: string[]) => texts.map((text) => text.toLowerCase());
  if (problem === "exist") return { board, words: words.slice(0, 1) };
  return { board: board.map(small), words: small(words) };
}

export function useJudge() {
  const [trial, setTrial] = useState<Trial>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const update = (changes: Partial<Trial>) => setTrial((old) => old && { ...old, ...changes });

  async function run(submission: Submission, inView?: Given) {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const options = { signal, onProgress: (done: number) => update({ work: { done } }) };
    const python = new ClosedPython();
    const end = (judged?: Judged, error?: Error) => {
      python.close();
      const fault = error && { fault: { message: error.message, line: null } };
      if (!signal.aborted) update({ ...judged, ...fault, work: undefined });
    };
    setTrial({ submission, work: {} });
    if (inView) {
      const given = givenTo(submission.problem, inView);
      const [first, error] = await python.ask("run_case", { ...submission, ...given }, options);
      if (signal.aborted || (error && isOutage(error))) return end(undefined, error);
      update({ first: first && { ...first, ...given }, skipped: error?.message });
    }
    const [judged, error] = await python.ask("judge", submission, options);
    end(judged, error);
  }

  function stop() {
    running.current?.abort();
    update({ fault: { message: "Stopped.", line: null }, work: undefined });
  }

  return { trial, run, stop };
}
