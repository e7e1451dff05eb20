/** What the page has to tell the user, apart from Python's answers. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export interface Refusal {
  text: string;
  remedy?: { label: string; run(): void };
}

const refused = signal<Refusal | null>(null);
/** Something asked for that could not be done. It stands until the puzzle or the place changes. */
export const refusal: ReadonlySignal<Refusal | null> = refused;

export function refuse(text: string, remedy?: Refusal["remedy"]): void {
  refused.value = { text, remedy };
}

export function clearRefusal(): void {
  refused.value = null;
}

const typing = signal(false);
/** Half-typed input is not an error yet. */
export const isTyping: ReadonlySignal<boolean> = typing;

export function setTyping(is: boolean): void {
  typing.value = is;
}

export type PageState = "loading" | "ready" | "reading" | "solving" | "solved" | "error";

const reporter = signal<(() => PageState) | null>(null);
/** What the place in view says that it is doing, if it says. */
export const reportedState = computed(() => reporter.value?.());

/** For `<body data-state>`. `state` may read signals, and must be the same function each time. */
export function usePageState(state: () => PageState): void {
  useLayoutEffect(() => {
    reporter.value = state;
    return () => {
      reporter.value = null;
    };
  }, [state]);
}

const pictureInHand = signal(false);
export const isReadingPicture: ReadonlySignal<boolean> = pictureInHand;

export function setReadingPicture(is: boolean): void {
  pictureInHand.value = is;
}
