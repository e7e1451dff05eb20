import { useState } from "preact/hooks";
import type { Replay } from "../../../../generated/bridge";
import type { Overlay } from "../../../board/scene";
import { Grid } from "../stepping/Grid";
import { Player } from "../stepping/Player";
import { counted, figure } from "../wording";

const MOST_ACCESSES = 1000; // Python keeps no more.

/** A case on the board: first with its right path, and then as the learner's code read it. */
export function Replayed({ replay }: { replay: Replay }) {
  const [place, setPlace] = useState(0);
  const { words, accesses } = replay;
  const board = replay.board.map((row) => [...row]);
  for (const [[row, column], wrote] of accesses.slice(0, place)) {
    if (wrote !== null) board[row][column] = wrote.slice(0, 4) || " ";
  }
  const [overlay, text] = place ? accessAt(replay, place) : pathOf(replay);
  return (
    <div class="replay">
      <Grid board={board} {...overlay} />
      <p aria-live="polite">
        <b>{words.length > 3 ? counted(words.length, "word") : words.join(", ")}</b> {text}
      </p>
      <Player place={place} last={accesses.length} onPlace={setPlace} />
    </div>
  );
}

function pathOf({ path, false_path, accesses }: Replay): [Overlay, string] {
  const invitation = accesses.length
    ? "Step forward to see what your code read."
    : "Your code read no cell.";
  if (false_path.length)
    return [{ trails: [{ path: false_path, colour: "wrong" }] }, `Not a fair path. ${invitation}`];
  if (!path.length) return [{}, `There is no path. ${invitation}`];
  return [{ trails: [{ path, colour: 0 }] }, `The right path. ${invitation}`];
}

function accessAt({ board, accesses }: Replay, place: number): [Overlay, string] {
  const [cell, wrote] = accesses[place - 1];
  const [row, column] = cell;
  const action = wrote === null ? "reads" : wrote === board[row][column] ? "restores" : "marks";
  const total = `${accesses.length < MOST_ACCESSES ? "" : "the first "}${figure(accesses.length)}`;
  return [
    { marks: [{ cell, kind: "chosen" }] },
    `Your code ${action} board[${row}][${column}]: ${figure(place)} of ${total}.`,
  ];
}
