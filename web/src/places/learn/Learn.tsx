import "./Learn.css";
import { useRef } from "preact/hooks";
import { address } from "../../state/address";
import type { Parts } from "../../state/fragment";
import { Bar } from "../../ui/Bar";
import { Link } from "../../ui/Link";
import { caseParts } from "./case";
import { YourCode } from "./code/YourCode";
import { Lesson } from "./lesson/Lesson";
import { Watch } from "./Watch";

const VIEWS = {
  lesson: { title: "Lesson", Screen: Lesson },
  watch: { title: "Watch", Screen: Watch },
  code: { title: "Your code", Screen: YourCode },
};
type View = keyof typeof VIEWS;

/** Understanding the search. */
export function Learn() {
  const { parts } = address.value;
  const view = parts.view === "watch" || parts.view === "code" ? parts.view : "lesson";
  // Each view opens as it was left.
  const left = useRef<Record<View, Parts>>({
    lesson: { place: "learn" },
    watch: { view: "watch" },
    code: { view: "code" },
  }).current;
  left[view] = parts;

  /** The case goes along between Watch and Your code. The rules stay behind. */
  function linkTo(other: View): Parts {
    if (other === view || other === "lesson" || view === "lesson") return left[other];
    const { board, words = "" } = caseParts();
    return { ...left[other], board, words };
  }
  const { Screen } = VIEWS[view];
  return (
    <>
      <Bar>
        <nav class="learn-views" aria-label="Learn" lang="en">
          {(Object.keys(VIEWS) as View[]).map((name) => (
            <Link key={name} to={linkTo(name)} aria-current={name === view ? "page" : undefined}>
              {VIEWS[name].title}
            </Link>
          ))}
        </nav>
      </Bar>
      <Screen />
    </>
  );
}
