/** A timed round at the table. It keeps its end time, so a reload does not stop it. */

import { computed, effect, signal } from "@preact/signals-core";
import { game } from "./puzzle.js";
import { stored } from "./storage.js";

const round = stored("The timer", () => "round", { endsAt: 0 });
const now = signal(Date.now());

export const secondsLeft = computed(() =>
  Math.max(0, Math.ceil((round.value.endsAt - now.value) / 1000)),
);
const ticking = computed(() => secondsLeft.value > 0);

/** Whether the answers must stay hidden. */
export const inRound = computed(() => ticking.value && game.value.qIsQu);
/** Whether the last round ran to its end, and was not cut short. */
export const timeIsUp = computed(() => !ticking.value && round.value.endsAt > 0);

export function startRound() {
  tick();
  round.update({ endsAt: now.value + 1000 * (game.value.roundSeconds ?? 0) });
}

export function endRound() {
  round.update({ endsAt: 0 });
}

function tick() {
  now.value = Date.now();
}

effect(() => {
  if (!ticking.value) return;
  const interval = setInterval(tick, 250);
  return () => clearInterval(interval);
});
