/** Asking Python. Importing this sets it loading, before anything is drawn. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { FileRequest } from "../../generated/bridge";
import { failureText } from "../language/failures";
import { shownLocale, t } from "../language/messages";
import { failureOf, PuzzleError } from "../runtime/failure";
import { watchDownloads } from "../runtime/progress";
import {
  type AskOptions,
  type Op,
  type RequestOf,
  type ResultOf,
  Solver,
  type State,
} from "../runtime/solver";
import { type List, savedList } from "../storage/lists";
import { decodeList, decodeLists } from "../storage/migrate/version-1";

const python = signal<State>({ phase: "loading", progress: 0 });
const fetched = signal<number | undefined>(undefined);
const attempts = signal(0);
/** Without its translations Python still answers, in English. */
const lacksTranslations = signal(false);
const solver = new Solver({
  onState(state) {
    python.value = state;
  },
});
watchDownloads((progress) => {
  fetched.value = progress ? progress.received / progress.total : undefined;
});

export const isStarting = computed(() => python.value.phase === "loading");
export const isReady = computed(() => python.value.phase === "ready");
/** Why Python could not start, or has died. */
export const startFailure = computed(
  () => python.value.failure && failureText(python.value.failure),
);
export const canRetry = computed(() => python.value.failure?.kind !== "old-browser");
/** The share that has arrived of whatever the user is waiting for, if anything. */
export const progress = computed(() => (isStarting.value ? python.value.progress : fetched.value));
/** Counts the user's presses of Retry. What failed should be asked again at each. */
export const retries: ReadonlySignal<number> = attempts;

export function retry(): void {
  solver.retry();
  lacksTranslations.value = false;
  attempts.value++;
}

/** Whether trying again may help, as opposed to mending the input. */
export const isOutage = (error: Error) => !(error instanceof PuzzleError);

export const optionAtFault = (error?: Error) =>
  error instanceof PuzzleError ? error.option : undefined;

export type Reply<Result> = [result: Result, error: undefined] | [result: undefined, error: Error];

/** An error's message is fit to show. */
export async function ask<Name extends Op>(
  op: Name,
  request: RequestOf<Name>,
  options: AskOptions<ResultOf<Name>> = {},
): Promise<Reply<ResultOf<Name>>> {
  const list = "list" in request ? request.list : null;
  const files = list ? { [list.id]: () => bytesOf(list) } : {};
  const locale = shownLocale() === "en" || lacksTranslations.peek() ? undefined : shownLocale();
  try {
    return [await solver.ask(op, request, { files, locale, ...options }), undefined];
  } catch (error) {
    if (error instanceof PuzzleError) return [undefined, error];
    const failure = failureOf(error);
    if (!(locale && "file" in failure && failure.file.startsWith("data/messages")))
      return [undefined, new Error(failureText(failure))];
    lacksTranslations.value = true;
    return ask(op, request, options);
  }
}

type GivenFile = Pick<List, "id" | "name" | "bytes">;

export function askAboutFile<Name extends "text" | "list_size">(
  op: Name,
  file: GivenFile,
  more: Omit<FileRequest, "file" | "name">,
) {
  const files = { [file.id]: async () => file.bytes };
  return ask(op, { file: file.id, name: file.name, ...more }, { files });
}

async function textOf({ id, name, bytes }: List, encoding?: string): Promise<string> {
  const file = `old-${id}`;
  const files = { [file]: async () => bytes };
  return (await solver.ask("text", { file, name, language: "en", encoding }, { files })).text;
}

/** Lists are migrated by Python's reader, so that must wait for Python. */
export const migrateLists = () => decodeLists(textOf);

async function bytesOf({ id, name }: { id: string; name: string }): Promise<Uint8Array> {
  const list = await savedList(id);
  if (list) return (await decodeList(list, textOf)).bytes;
  throw new PuzzleError(
    t('The list "{name}" is not on this device. Choose another in Options.', { name }),
  );
}
