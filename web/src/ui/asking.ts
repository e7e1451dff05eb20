/** Asking Python for as long as a component wants to know. */

import { useSignal } from "@preact/signals";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../language/messages";
import { type PageState, type Refusal, usePageState } from "../state/notices";
import { isOutage, isStarting, type Reply, retries, retry } from "../state/python";
import { useLatest } from "./hooks";

export interface Asked<Result> {
  result?: Result;
  error?: Error;
  /** While true, the result or the error is still that of the last request. */
  isWaiting: boolean;
}

/** It asks again whenever `request` changes, or the user presses Retry. */
export function useReply<Request, Result>(
  request: Request,
  send: (request: Request, signal: AbortSignal) => Promise<Reply<Result>>,
): Asked<Result> {
  const [reply, setReply] = useState<{ key?: string; result?: Result; error?: Error }>({});
  const key = JSON.stringify([request, retries.value]);
  const latest = useLatest((signal: AbortSignal) => send(request, signal));
  useLayoutEffect(() => {
    const cancel = new AbortController();
    latest.current(cancel.signal).then(([result, error]) => {
      if (!cancel.signal.aborted) setReply({ key, result, error });
    });
    return () => cancel.abort();
  }, [key, latest]);
  return { result: reply.result, error: reply.error, isWaiting: reply.key !== key };
}

export function problemWith(error?: Error): Refusal | undefined {
  const remedy = error && isOutage(error) ? { label: t("Retry"), run: retry } : undefined;
  return error && { text: error.message, remedy };
}

/** For `<body data-state>`. */
export function useReportedState({ error, isWaiting }: Asked<unknown>): void {
  const state = useSignal<PageState>("solving");
  useLayoutEffect(() => {
    state.value = isWaiting ? "solving" : error ? "error" : "solved";
  });
  usePageState(useCallback(() => (isStarting.value ? "loading" : state.value), [state]));
}
