import { useState } from "preact/hooks";
import type { Cell } from "../../../../../generated/bridge";
import type { Mark } from "../../../../board/scene";
import { isOnPath, sameCell } from "../../../../state/matches";
import { Button } from "../../../../ui/Button";
import { areNeighbours, Grid, nameOf } from "../../stepping/Grid";
import { counted } from "../../wording";
import { type Example, useExample } from "./example";

interface Rules {
  diagonal?: boolean;
  /** Whether to ring and count the cells that could come next. */
  showsChoices?: boolean;
}

/** The reader does the search, by tapping tiles. */
export function Tracing({ diagonal, showsChoices, ...example }: Example & Rules) {
  const { board, words, fields } = useExample(example);
  const puzzle = { board, word: [...words[0]], diagonal, showsChoices };
  return (
    <figure>
      <Attempt key={JSON.stringify(puzzle)} {...puzzle} />
      {fields}
    </figure>
  );
}

function Attempt(props: Rules & { board: string[][]; word: string[] }) {
  const { board, word, diagonal = false, showsChoices } = props;
  const [{ path, refused }, setState] = useState<{ path: Cell[]; refused?: Cell }>({ path: [] });
  const [last, needed] = [path.at(-1), word[path.length]];

  function objectionTo(cell: Cell): string | undefined {
    const letter = board[cell[0]][cell[1]];
    if (isOnPath(path, cell)) return `That ${letter} is used already.`;
    if (last && !areNeighbours(last, cell, diagonal))
      return areNeighbours(last, cell, true)
        ? "No diagonal moves."
        : "That is not next to your last tile.";
    if (letter !== needed) return `That is ${letter}, but you need ${needed}.`;
  }
  function tap(cell: Cell) {
    if (last && sameCell(cell, last)) setState({ path: path.slice(0, -1) });
    else if (needed)
      setState(objectionTo(cell) ? { path, refused: cell } : { path: [...path, cell] });
  }

  const cells = board.flatMap((row, r) => row.map((_, c): Cell => [r, c]));
  const choices = cells.filter((cell) => !objectionTo(cell));
  function advice(): string {
    if (!needed) return "Found! The answer is true.";
    if (!last)
      return choices.length
        ? `Tap a tile with ${needed} to start.`
        : `The board has no ${needed}, so the answer is false.`;
    if (!choices.length)
      return `A dead end: no free ${needed} is next to it. Tap your last tile to take it back.`;
    return showsChoices ? `${counted(choices.length, "way")} to go on.` : `Now ${needed}.`;
  }
  const marks = (showsChoices && last ? choices : []).map((cell): Mark => ({ cell, kind: "hint" }));
  return (
    <div class="tracing">
      <Grid
        board={board}
        trails={last ? [{ path, colour: needed ? 0 : "right" }] : []}
        marks={refused ? [...marks, { cell: refused, kind: "wrong" }] : marks}
      >
        {cells.map((cell) => (
          <Button
            key={String(cell)}
            aria-label={`${board[cell[0]][cell[1]]} at ${nameOf(cell)}`}
            onClick={() => tap(cell)}
          />
        ))}
      </Grid>
      <div>
        <p class="spelling">
          <b>{word.slice(0, path.length)}</b>
          {word.slice(path.length)}
        </p>
        <p aria-live="polite">
          {refused ? <span class="wrong">{objectionTo(refused)}</span> : advice()}
        </p>
      </div>
    </div>
  );
}
