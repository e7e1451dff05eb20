import "./Printout.css";
import { type ComponentChild, render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useWindowEvent } from "./hooks";

/** While this is rendered, printing gives what `draw` makes at that moment, in place of the page. */
export function Printout({ draw }: { draw: () => ComponentChild }) {
  const sheet = useMemo(
    () => Object.assign(document.createElement("div"), { className: "printout" }),
    [],
  );
  const putAway = () => {
    render(null, sheet);
    sheet.remove();
  };
  useWindowEvent("beforeprint", () => render(draw(), document.body.appendChild(sheet)));
  useWindowEvent("afterprint", putAway);
  useEffect(() => putAway, []);
  return null;
}
