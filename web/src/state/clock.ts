/** The one clock, for a round alone or at a table. It keeps its end time, so a restart does not stop it. */

import { computed, effect, signal } from "@preact/signals";
import { stored } from "../storage/records";
import { fragmentOf, type Parts } from "./fragment";
import { isInView, link } from "./puzzle";
import { linkFrom } from "./saved";

const TICK_MS = 250;

/** `link` is the round's, until its end has been seen. A round with no limit has no `endsAt`. */
const clock = stored<{ link: Parts | null; endsAt: number | null }>("clock", {
  link: null,
  endsAt: null,
});
const ticks = signal(0);

export const clockedLink = computed(() => clock.value.link && linkFrom(clock.value.link));
export const secondsLeft = computed(() => {
  const { endsAt } = clock.value;
  ticks.value;
  return endsAt === null ? null : Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
});
export const isTimeUp = computed(() => secondsLeft.value === 0);
export const runningLink = computed(() => (isTimeUp.value ? null : clockedLink.value));
export const isTicking = computed(() => Boolean(secondsLeft.value));
/** Whether the screen is that of the clock's round. */
export const isClockInView = computed(
  () =>
    clockedLink.value !== null &&
    isInView.value &&
    fragmentOf(clockedLink.value) === fragmentOf(link.value),
);

/** It ends any round that is running. 0 seconds is no limit. */
export function startClock(link: Parts, seconds: number): void {
  clock.update({ link, endsAt: seconds ? Date.now() + 1000 * seconds : null });
}

export function stopClock(): void {
  clock.update({ link: null, endsAt: null });
}

effect(() => {
  if (!isTicking.value) return;
  const interval = setInterval(() => ticks.value++, TICK_MS);
  return () => clearInterval(interval);
});
