/** The end of a round, whatever the page is then showing. */

import { untracked, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language/messages";
import { place } from "../state/address";
import { isTicking, isTimeUp, runningLink } from "../state/clock";
import { isReady } from "../state/python";
import { allRounds, isRunning, settle } from "../state/rounds";
import { useWakeLock, useWindowEvent } from "../ui/hooks";
import { toast } from "../ui/Toasts";

export function useBell(): void {
  const audio = useRef<AudioContext>(undefined);
  // Sound is allowed only if it is set up as a tap or a swipe ends. Start is tapped in Play.
  const allowSound = () => {
    if (isTicking.peek() || place.peek() === "play") audio.current ??= new AudioContext();
  };
  useWindowEvent("click", allowSound);
  useWindowEvent("pointerup", allowSound);
  useWakeLock(isTicking.value);

  useEffect(() => {
    let wasUp = true; // A round that ended before this visit gets no bell.
    return isTimeUp.subscribe((isUp) => {
      if (isUp && !wasUp) ring(audio.current);
      wasUp = isUp;
    });
  }, []);

  // At once, as the words that count could be changed later. A failure is told with the round.
  useSignalEffect(() => {
    runningLink.value;
    if (!isReady.value) return;
    untracked(() => {
      for (const round of allRounds()) if (!round.result && !isRunning(round)) settle(round);
    });
  });
}

/** A phone may be on silent, and unable to vibrate, so the page says it too. */
async function ring(audio?: AudioContext): Promise<void> {
  toast(t("Time is up."));
  navigator.vibrate?.(400);
  if (!audio) return;
  await audio.resume(); // Locking an iPhone suspends it.
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.3, 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 1.5);
}
