/** Keeping the screen on during a round. */

import { effect, signal } from "@preact/signals-core";

// The browser drops the lock whenever the page is hidden.
const visible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  visible.value = !document.hidden;
});

/** @param {() => boolean} wanted */
export function keepAwake(wanted) {
  effect(() => {
    if (!wanted() || !visible.value) return;
    // It may be missing, or refused on a low battery.
    const lock = navigator.wakeLock?.request("screen").catch(() => null);
    return () => lock?.then((held) => held?.release());
  });
}
