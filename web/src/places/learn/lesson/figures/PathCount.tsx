import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../../../../generated/bridge";
import { Toggle } from "../../../../ui/fields";
import { areNeighbours, Grid } from "../../stepping/Grid";
import { counted } from "../../wording";
import { BoardSize } from "./BoardSize";

const SIDES = [1, 2, 3, 4];
const LETTERS = ["CATS", "OREN", "DOGI", "LUMP"];

/** How many paths a board has, counted on the spot. */
export function PathCount() {
  const [side, setSide] = useState(3);
  const [diagonal, setDiagonal] = useState(true);
  const paths = useMemo(() => pathsOn(side, diagonal), [side, diagonal]);
  return (
    <figure>
      <div class="tracing">
        <Grid board={LETTERS.slice(0, side).map((row) => [...row.slice(0, side)])} />
        <p aria-live="polite">
          {counted(side * side, "cell")} <b class="spelling">{counted(paths, "path")}</b>
        </p>
      </div>
      <div class="row spread wrapping">
        <BoardSize sides={SIDES} side={side} onChoose={setSide} />
        <Toggle label="Diagonals" isOn={diagonal} onSwitch={setDiagonal} />
      </div>
    </figure>
  );
}

/** Paths that have used the same cells and end on the same one go on alike, so each is done once. */
function pathsOn(side: number, diagonal: boolean): number {
  const all = Array.from({ length: side * side }, (_, at) => at);
  const cellAt = (at: number): Cell => [Math.floor(at / side), at % side];
  const near = all.map((a) => all.filter((b) => areNeighbours(cellAt(a), cellAt(b), diagonal)));
  const known = new Uint32Array(all.length << all.length);
  function into(cells: number[], used: number): number {
    let count = 0;
    for (const cell of cells) {
      if (used & (1 << cell)) continue;
      const key = used * all.length + cell;
      known[key] ||= 1 + into(near[cell], used | (1 << cell));
      count += known[key];
    }
    return count;
  }
  return into(all, 0);
}
