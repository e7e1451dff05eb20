import { useState } from "preact/hooks";
import { useReply } from "../../../../ui/asking";
import { Button } from "../../../../ui/Button";
import { Link } from "../../../../ui/Link";
import { type Answer, problemOf, sourceOf, TITLES } from "../../answers";
import { boardText } from "../../case";
import { type Search, Stepper, traceOf } from "../../stepping/Stepper";
import { counted } from "../../wording";
import { type Example, useExample } from "./example";

/** A model answer, under its own title unless it is given one. */
interface Version {
  answer: Answer;
  diagonal?: boolean;
  title?: string;
}

/** Code to step through. Of two versions it also counts the steps, and marks the second's new lines. */
export function Demo({ versions, ...example }: Example & { versions: Version[] }) {
  const { board, words, fields } = useExample(example);
  const [at, choose] = useState(versions.length - 1);
  const searches = versions.map(({ answer, diagonal }) => ({
    source: sourceOf(answer, diagonal),
    problem: problemOf(answer),
    board,
    words,
  }));
  const { answer, diagonal } = versions[at];
  const sought = problemOf(answer) === "exist" ? words[0] : words.join(", ");
  const link = { board: boardText(board), words: sought, diagonal: diagonal ? "1" : "" };
  return (
    <figure>
      {fields}
      {versions.length > 1 && (
        <Counts
          titles={versions.map(({ answer, title }) => title ?? TITLES[answer])}
          searches={searches}
          chosen={at}
          onChoose={choose}
        />
      )}
      <Stepper search={searches[at]} earlier={searches[at - 1]?.source} />
      <Link to={{ view: "watch", ...link, code: answer }}>Open in Watch</Link>
    </figure>
  );
}

interface CountsProps {
  titles: string[];
  searches: Search[];
  chosen: number;
  onChoose(at: number): void;
}

function Counts({ titles, searches, chosen, onChoose }: CountsProps) {
  const { result, isWaiting } = useReply(searches, async (_, signal) => {
    const replies = await Promise.all(searches.map((search) => traceOf(search, 0, signal)));
    return [replies.map(([trace]) => trace), undefined];
  });
  const traces = (!isWaiting && result) || [];
  const most = Math.max(1, ...traces.map((trace) => trace?.steps ?? 0));
  return (
    <fieldset class="counts" aria-label="Steps of each version">
      {titles.map((title, at) => {
        const { steps = 0, fault, returned } = traces[at] ?? {};
        const answer = returned && searches[at].problem === "exist" ? `${returned}, ` : "";
        return (
          <Button
            key={title}
            aria-pressed={at === chosen}
            style={{ "--share": steps / most }}
            onClick={() => onChoose(at)}
          >
            <span>{title}</span>{" "}
            <b>{steps ? `${fault ? "over " : answer}${counted(steps, "step")}` : "…"}</b>
          </Button>
        );
      })}
    </fieldset>
  );
}
