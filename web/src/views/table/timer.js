/** The clock of a round, its buttons, and the bell at its end. */

import { game } from "../../state/puzzle.js";
import { endRound, inRound, secondsLeft, startRound, timeIsUp } from "../../state/round.js";
import { rollDice } from "../../state/session.js";
import { box, button, element } from "../../ui/dom.js";
import { filled, liveText } from "../../ui/live.js";
import { toast } from "../../ui/toast.js";
import { keepAwake } from "../../ui/wake-lock.js";

/** @type {AudioContext | undefined} */
let audio;

export function timer() {
  keepAwake(() => inRound.value);
  let wasUp = true; // A round that ended before this visit gets no bell.
  timeIsUp.subscribe((isUp) => {
    if (isUp && !wasUp) ring();
    wasUp = isUp;
  });
  const clock = liveText(element("span", { className: "clock", role: "timer" }), time);
  return box("row spread", clock, filled(box("row"), buttons));
}

function time() {
  const seconds = inRound.value ? secondsLeft.value : (game.value.roundSeconds ?? 0);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

function buttons() {
  if (inRound.value) return [button("End the round", endRound)];
  return [
    button("Roll and start", () => start(rollDice), "primary"),
    button("Start", () => start(async () => true)),
  ];
}

/** @param {() => Promise<boolean>} prepare */
async function start(prepare) {
  audio ??= new AudioContext(); // Sound is allowed only if it is set up during a tap.
  if (await prepare()) startRound();
}

function ring() {
  toast("Time is up. Pencils down!");
  navigator.vibrate?.(400);
  if (!audio) return;
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.3, 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 1.5);
}
