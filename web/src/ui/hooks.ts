/** What components need of the browser. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** For a listener that is added once, and must see the latest props. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  { capture = false } = {},
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Type]) => void latest.current(event);
    window.addEventListener(type, listen, capture);
    return () => window.removeEventListener(type, listen, capture);
  }, [type, latest, capture]);
}

/** Keeps the screen on. */
export function useWakeLock(isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return;
    // It may be missing, or refused on a low battery.
    const request = async () => navigator.wakeLock?.request("screen").catch(() => null);
    let lock = request();
    // WebKit grants the first lock only after a tap, and browsers drop it when the page is hidden.
    const askAgain = () => {
      lock = lock.then((held) => (held && !held.released ? held : request()));
    };
    const events = ["click", "visibilitychange"];
    for (const type of events) document.addEventListener(type, askAgain);
    return () => {
      for (const type of events) document.removeEventListener(type, askAgain);
      lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
