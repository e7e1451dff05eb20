import "./Grid.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../../../../generated/bridge";
import { BoardCanvas } from "../../../board/canvas";
import { palette } from "../../../board/palette";
import type { Overlay } from "../../../board/scene";

interface Props extends Overlay {
  /** A hole is "". */
  board: string[][];
  id?: string;
  /** Laid over the tiles, one to each. */
  children?: ComponentChildren;
}

/** A larger board can be zoomed, which would leave the numbers behind. */
const LONGEST_NUMBERED = 6;

export const nameOf = ([row, column]: Cell) => `(${row}, ${column})`;

export const areNeighbours = (a: Cell, b: Cell, diagonal: boolean) =>
  (diagonal ? Math.max : (x: number, y: number) => x + y)(
    Math.abs(a[0] - b[0]),
    Math.abs(a[1] - b[1]),
  ) === 1;

/** A board with its rows and columns numbered as code numbers them. A page may have several. */
export function Grid({ board, id, children, ...overlay }: Props) {
  const surface = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<BoardCanvas>(null);
  const colours = palette.value;
  useLayoutEffect(() => {
    const nothing = () => null;
    canvas.current = surface.current && new BoardCanvas(surface.current, nothing, nothing);
    return () => canvas.current?.dispose();
  }, []);
  useLayoutEffect(() => {
    const rows = board.map((row) => row.map((tile) => tile || null));
    canvas.current?.show({ ...overlay, rows, search: "paths" }, colours);
  });

  const [height, width] = [board.length, board[0].length];
  const isNumbered = Math.max(height, width) <= LONGEST_NUMBERED;
  const numbers = (count: number, side: string) => (
    <div class={side} aria-hidden="true">
      {isNumbered && Array.from({ length: count }, (_, at) => <span key={at}>{at}</span>)}
    </div>
  );
  const spoken = board.map((row) => row.join(" ")).join("; ");
  return (
    <div
      class={isNumbered ? "grid" : "grid large"}
      style={{ "--rows": height, "--columns": width }}
    >
      {numbers(width, "across")}
      {numbers(height, "down")}
      <div class="tiles">
        <canvas ref={surface} id={id} role="img" aria-label={`The rows: ${spoken}`} />
        {children}
      </div>
    </div>
  );
}
