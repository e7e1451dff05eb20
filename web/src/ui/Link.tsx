import type { ComponentProps } from "preact";
import { address, go } from "../state/address";
import { fragmentOf, type Parts, placeOf } from "../state/fragment";

/** A link within the site. */
export function Link({ to, ...props }: Omit<ComponentProps<"a">, "role" | "href"> & { to: Parts }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { parts } = address.peek();
    const isHere =
      to.place === "solve" ? placeOf(parts) === "solve" : fragmentOf(to) === fragmentOf(parts);
    if (!isHere) go(to);
  }
  return <a href={fragmentOf(to)} onClick={follow} {...props} />;
}
