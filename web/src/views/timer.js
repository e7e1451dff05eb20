/** The clock of a round at the table. It keeps its end time, so a reload does not stop it. */

import { computed, effect, signal } from "@preact/signals-core";
import { game } from "../state/puzzle.js";
import { rollDice } from "../state/session.js";
import { stored } from "../state/storage.js";
import { box, button, element, filled, live, toast } from "../ui/dom.js";
import { keepAwake } from "../ui/wake-lock.js";

const round = stored("The timer", () => "round", { endsAt: 0 });
const now = signal(Date.now());
const secondsLeft = computed(() => Math.max(0, Math.ceil((round.value.endsAt - now.value) / 1000)));

export const running = computed(() => secondsLeft.value > 0);

/** @type {AudioContext | undefined} */
let audio;

export function timer() {
  keepAwake(() => running.value);
  effect(() => {
    if (!running.value) return;
    const ticking = setInterval(tick, 250);
    return () => clearInterval(ticking);
  });
  const clock = live(element("span", { className: "clock", role: "timer" }), () => {
    const seconds = running.value ? secondsLeft.value : (game.value.roundSeconds ?? 0);
    return { textContent: `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` };
  });
  const buttons = filled(box("row"), () =>
    running.value
      ? [button("End the round", () => round.update({ endsAt: 0 }))]
      : [
          button("Roll and start", () => start(rollDice), "primary"),
          button("Start", () => start(async () => true)),
        ],
  );
  return box("row spread", clock, buttons);
}

/** @param {() => Promise<boolean>} prepare */
async function start(prepare) {
  audio ??= new AudioContext(); // Sound is allowed only if it is set up during a tap.
  if (!(await prepare())) return;
  now.value = Date.now();
  round.update({ endsAt: now.value + 1000 * (game.value.roundSeconds ?? 0) });
}

function tick() {
  now.value = Date.now();
  if (running.value) return;
  toast("Time is up. Pencils down!");
  navigator.vibrate?.(400);
  if (!audio) return;
  const [tone, volume] = [
    new OscillatorNode(audio, { frequency: 660 }),
    new GainNode(audio, { gain: 0.3 }),
  ];
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.3, 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 1.5);
}
