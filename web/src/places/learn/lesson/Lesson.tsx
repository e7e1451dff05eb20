import "./Lesson.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { address } from "../../../state/address";
import { Alert, Progress } from "../../../ui/Alert";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { Backtracking } from "./chapters/Backtracking";
import { Cost } from "./chapters/Cost";
import { Diagonals } from "./chapters/Diagonals";
import { FailingFast } from "./chapters/FailingFast";
import { ManyWords } from "./chapters/ManyWords";
import { TheProblem } from "./chapters/TheProblem";
import { Traps } from "./chapters/Traps";

/** `name` is the chapter's address. */
const CHAPTERS = [
  { name: "problem", title: "The problem", Text: TheProblem },
  { name: "backtracking", title: "Choose, explore, un-choose", Text: Backtracking },
  { name: "cost", title: "What it costs", Text: Cost },
  { name: "traps", title: "Five traps", Text: Traps },
  { name: "failing-fast", title: "Failing fast", Text: FailingFast },
  { name: "diagonals", title: "Diagonals", Text: Diagonals },
  { name: "many-words", title: "Many words, and Boggle", Text: ManyWords },
];

export function Lesson() {
  const { chapter } = address.value.parts;
  const at = Math.max(
    0,
    CHAPTERS.findIndex(({ name }) => name === chapter),
  );
  const [{ name, title, Text }, next] = [CHAPTERS[at], CHAPTERS[at + 1]];
  const main = useRef<HTMLElement>(null);
  // The link that led here is gone with its chapter, so the keyboard needs a new place.
  useLayoutEffect(() => {
    if (chapter) main.current?.querySelector("h2")?.focus({ preventScroll: true });
  }, [chapter]);
  return (
    <main key={name} ref={main} class="learn lesson" lang="en">
      <Progress />
      <nav aria-label="Chapters">
        {CHAPTERS.map((each, number) => (
          <Link
            key={each.name}
            to={{ place: "learn", chapter: each.name }}
            title={each.title}
            aria-current={number === at ? "step" : undefined}
          >
            <b>{number + 1}</b> <span>{each.title}</span>
          </Link>
        ))}
      </nav>
      <article>
        <Alert />
        <h2 tabIndex={-1}>{title}</h2>
        <Text />
        <Link
          class="button primary onward"
          to={next ? { place: "learn", chapter: next.name } : { view: "code" }}
        >
          {next ? `Next: ${next.title}` : "Now write your own"}
          <Icon name="next" />
        </Link>
      </article>
    </main>
  );
}
