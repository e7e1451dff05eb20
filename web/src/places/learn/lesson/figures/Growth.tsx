import { useEffect, useState } from "preact/hooks";
import { retries } from "../../../../state/python";
import { sourceOf } from "../../answers";
import { type Search, Stepper, traceOf } from "../../stepping/Stepper";
import { figure } from "../../wording";
import { BoardSize } from "./BoardSize";

const SIDES = [3, 4, 5];
const [SHORTEST, LONGEST] = [2, 10];
/** A longer run would keep the reader waiting. */
const MOST_LINES = 350_000;
const CHART = { width: 320, height: 190, left: 44, right: 10, top: 8, bottom: 34 };

/** Steps against the word's length on the worst kind of board, measured as the reader watches. */
export function Growth({ diagonal = false }) {
  const [side, setSide] = useState(4);
  const [wanted, setLength] = useState(4);
  const [steps, setSteps] = useState<number[]>([]);
  const base = diagonal ? 7 : 3;
  useEffect(() => {
    const cancel = new AbortController();
    setSteps([]);
    (async () => {
      for (let length = SHORTEST; length <= LONGEST; length++) {
        const [trace] = await traceOf(worstCase(side, length, diagonal), 0, cancel.signal);
        if (!trace || trace.fault || cancel.signal.aborted) return;
        setSteps((earlier) => [...earlier, trace.steps]);
        if (trace.lines * base > MOST_LINES) return;
      }
    })();
    return () => cancel.abort();
  }, [side, diagonal, base, retries.value]);

  const longest = SHORTEST + Math.max(0, steps.length - 1);
  const length = steps.length ? Math.min(wanted, longest) : wanted;
  const search = worstCase(side, length, diagonal);
  const bound = (letters: number) => side * side * base ** letters;
  const measured = steps[length - SHORTEST];
  return (
    <figure>
      <div class="row spread wrapping">
        <BoardSize sides={SIDES} side={side} onChoose={setSide} />
        <label class="toggle length">
          L = {length}
          <input
            type="range"
            aria-label="Word length"
            min={SHORTEST}
            max={LONGEST}
            value={length}
            onInput={(event) => setLength(event.currentTarget.valueAsNumber)}
          />
        </label>
      </div>
      <Chart steps={steps} bound={bound} chosen={length} />
      <p class="legend">
        <span class="measured">
          {search.words}: {measured ? `${figure(measured)} steps` : "measuring…"}
        </span>{" "}
        <span class="bound">
          {side}·{side}·{base}
          <sup>{length}</sup> = {figure(bound(length))}
        </span>
      </p>
      <details class="fold">
        <summary>Step through this run</summary>
        <Stepper search={search} />
      </details>
    </figure>
  );
}

/** Every path matches until the very last letter. */
const worstCase = (side: number, length: number, diagonal: boolean): Search => ({
  source: sourceOf("word_search", diagonal),
  problem: "exist",
  board: Array(side).fill(Array(side).fill("A")),
  words: [`${"A".repeat(length - 1)}B`],
});

interface ChartProps {
  steps: number[];
  bound(length: number): number;
  chosen: number;
}

function Chart({ steps, bound, chosen }: ChartProps) {
  const { width, height, left, right, top, bottom } = CHART;
  const powers = Math.ceil(Math.log10(bound(LONGEST)));
  const x = (length: number) =>
    left + ((length - SHORTEST + 0.3) / (LONGEST - SHORTEST + 0.3)) * (width - left - right);
  const y = (count: number) =>
    top + ((powers - Math.log10(count)) / (powers - 1)) * (height - top - bottom);
  const lengths = Array.from({ length: LONGEST - SHORTEST + 1 }, (_, at) => SHORTEST + at);
  const line = (counts: number[]) =>
    counts.map((count, at) => [x(lengths[at]), y(count)]).join(" ");
  const short = new Intl.NumberFormat("en", { notation: "compact" });
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`Steps for words of ${SHORTEST} letters and more: ${steps.join(", ")}`}
    >
      {Array.from({ length: powers }, (_, at) => 10 ** (at + 1)).map((count) => (
        <g key={count}>
          <path d={`M${left} ${y(count)}H${width}`} />
          <text x={left - 6} y={y(count) + 3} text-anchor="end">
            {short.format(count)}
          </text>
        </g>
      ))}
      <path class="chosen" d={`M${x(chosen)} ${top}V${height - bottom}`} />
      {lengths.map((length) => (
        <text key={length} x={x(length)} y={height - bottom + 14}>
          {length}
        </text>
      ))}
      <text x={(left + width) / 2} y={height - 4}>
        Letters in the word, L
      </text>
      <polyline class="bound" points={line(lengths.map(bound))} />
      <polyline class="measured" points={line(steps)} />
      {steps.map((count, at) => (
        <circle key={count} cx={x(lengths[at])} cy={y(count)} r={lengths[at] === chosen ? 5 : 3} />
      ))}
    </svg>
  );
}
