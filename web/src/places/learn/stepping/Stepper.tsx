import "./Stepper.css";
import { useEffect, useState } from "preact/hooks";
import type { Cell, Moment, PuzzleRequest, Trace } from "../../../../generated/bridge";
import type { Overlay } from "../../../board/scene";
import type { Problem } from "../../../state/drafts";
import { isOnPath } from "../../../state/matches";
import { ask, isStarting, type Reply } from "../../../state/python";
import { problemWith, useReply } from "../../../ui/asking";
import { ActionLink } from "../../../ui/Button";
import type { ClosedPython } from "../closed/closed";
import { counted, figure } from "../wording";
import { areNeighbours, Grid } from "./Grid";
import { Listing } from "./Listing";
import { cellOf, narrate } from "./narration";
import { Player } from "./Player";
import { Trie } from "./Trie";

/** Some code, and what it is given. */
export interface Search {
  source: string;
  problem: Problem;
  board: string[][];
  words: string[];
  /** If so, the source is that of `any_board`, and this is what it is given. */
  puzzle?: PuzzleRequest;
}

interface Props {
  search: Search;
  /** For a learner's own code. */
  closed?: ClosedPython;
  /** The code that this was made from. */
  earlier?: string;
  boardId?: string;
}

/** How many lines can be stepped through at once, and how many once the reader has come near that. */
const KEPT = { first: 400, most: 5000 };

/** A run of some Python, line by line. Another search starts from the beginning. */
export const Stepper = (props: Props) => <Run key={JSON.stringify(props.search)} {...props} />;

export function traceOf(
  { puzzle, ...code }: Search,
  most: number,
  signal: AbortSignal,
  closed?: ClosedPython,
): Promise<Reply<Trace>> {
  if (closed) return closed.ask("watch_code", { ...code, most }, { signal });
  if (puzzle) return ask("watch_puzzle", { ...puzzle, most }, { signal });
  return ask("watch_code", { ...code, most }, { signal });
}

function Run({ search, closed, earlier, boardId }: Props) {
  const [place, setPlace] = useState(0);
  const [most, setMost] = useState(closed ? KEPT.most : KEPT.first);
  // What a line did is told from the one after it.
  const { result: trace, error } = useReply(most, (_, signal) =>
    traceOf(search, most + 1, signal, closed),
  );
  const { moments = [], lines = 0 } = trace ?? {};
  const isNearEnd = place > KEPT.first / 2 && lines > KEPT.first;
  useEffect(() => void (isNearEnd && setMost(KEPT.most)), [isNearEnd]);

  // Place 0 is before the first line, and the last place is the outcome.
  const last = trace ? Math.min(lines, KEPT.most) + 1 : 0;
  const isOver = Boolean(trace) && (place === last || !lines);
  const moment: Moment | undefined = isOver ? undefined : moments[place - 1];
  const changeAt = moments.findIndex(
    ({ marks }, at) => at >= place && String(marks) !== String(moment?.marks ?? []),
  );
  const nextChange = changeAt < 0 ? moments.length + 1 : changeAt + 1;

  function narration(): string {
    if (error) return error.message;
    if (!trace) return isStarting.value ? "Starting Python…" : "Running the code…";
    if (isOver) return outcomeOf(trace);
    if (moment) return narrate(trace, place - 1, { ...search, isOwn: Boolean(closed) });
    return place ? "Running further…" : "Step forward to run the first line.";
  }

  const shownAt = isOver ? lines - 1 : place - 1;
  const shown: Moment | undefined = moments[shownAt];
  return (
    <div class="stepper">
      <div class="state">
        <Grid
          id={boardId}
          board={search.board}
          {...(shown && trace && overlayAt(trace, shownAt))}
        />
        <Calls trace={trace} call={moment?.call} />
        {moments.some(({ trie }) => trie.length) && (
          <div class="trie-box">
            <small>Trie</small>
            <Trie branches={shown?.trie ?? []} spelled={shown?.spelled ?? ""} />
          </div>
        )}
      </div>
      <p class={isOver ? "narration outcome" : "narration"} aria-live="polite">
        {narration()} <ActionLink action={problemWith(error)?.remedy} />
      </p>
      <Player place={place} last={last} nextChange={nextChange} onPlace={setPlace} />
      <Listing
        source={search.source}
        line={isOver ? trace?.line : moment?.line}
        earlier={earlier}
      />
      {isOver && trace?.printed && <pre class="printed">{trace.printed}</pre>}
    </div>
  );
}

function outcomeOf({ returned, fault, steps, lines }: Trace): string {
  const rest = lines > KEPT.most ? `Only the first ${figure(KEPT.most)} lines are kept. ` : "";
  return rest + (fault ?? `It returned ${returned}, after ${counted(steps, "step")}.`);
}

/** The calls that are under way, the latest on top. */
function Calls({ trace, call }: { trace?: Trace; call?: number }) {
  const stack = [];
  for (let at = call ?? null; trace && at !== null; at = trace.calls[at].caller) {
    const { function: name, arguments: given } = trace.calls[at];
    const shown = Object.entries(given).filter(([, text]) => text !== "…");
    stack.push(
      <li key={at}>
        {name}({shown.map(([parameter, text]) => `${parameter}=${text}`).join(", ")})
      </li>,
    );
  }
  return (
    <div class="calls">
      <small>Calls</small>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <ul aria-label="Call stack" tabIndex={0}>
        {stack}
      </ul>
    </div>
  );
}

function overlayAt(trace: Trace, place: number): Overlay {
  // A word's last cell need not be marked. While True is handed up the stack, its path stays whole.
  let found = place + 1;
  while (trace.moments[found - 1]?.returned === "True") found--;
  const isFound = found <= place;
  const moment = trace.moments[Math.min(found, place)];
  const [cell, { marks }] = [cellOf(trace, moment), moment];
  if (isFound && cell) {
    const path = isOnPath(marks, cell) ? marks : [...marks, cell];
    return { trails: runsOf(path).map((run) => ({ path: run, colour: "right" })) };
  }
  const isOver = moment.returned !== null && trace.calls[moment.call].caller === null;
  return {
    trails: runsOf(marks).map((path) => ({ path, colour: 0 })),
    marks:
      cell && !isOver ? [{ cell, kind: moment.returned === "False" ? "wrong" : "chosen" }] : [],
  };
}

/** Code with a bug may leave marks that form no one path. */
function runsOf(marks: Cell[]): Cell[][] {
  const runs: Cell[][] = [];
  for (const [at, cell] of marks.entries()) {
    if (at && areNeighbours(marks[at - 1], cell, true)) runs[runs.length - 1].push(cell);
    else runs.push([cell]);
  }
  return runs;
}
