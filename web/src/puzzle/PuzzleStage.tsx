import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Scene } from "../board/scene";
import { solution } from "../state/answer";
import { game, puzzle } from "../state/puzzle";
import { resized, tiles } from "../state/tiles";
import { Stage } from "../ui/Stage";
import { type OnBoard, onBoard } from "./on-board";

interface Props {
  /** In place of what the view lays on the board. */
  contents?: OnBoard;
  scene?: Partial<Scene>;
  children?: ComponentChildren;
}

const withHoles = computed(() => tiles.value?.map((row) => row.map((tile) => tile || null)));

/** The puzzle's board, with whatever the view in front lays on it. */
export function PuzzleStage({ contents, scene, children }: Props) {
  const { overlay, onTile, ...others } = contents ?? (solution.value ? onBoard.value : {});
  const rows = withHoles.value;
  const doubts = (puzzle.value.doubts ?? []).map((cell) => ({ cell, kind: "doubt" as const }));
  return (
    <Stage
      {...others}
      onTile={(cell) => (contents || rows?.[cell[0]]?.[cell[1]]) && onTile?.(cell)}
      scene={{
        ...overlay,
        rows: rows ?? resized([], game.value.size),
        search: game.value.search,
        badges: [...(solution.value?.tiles ?? []), ...(overlay?.badges ?? [])],
        marks: [...doubts, ...(overlay?.marks ?? [])],
        ...scene,
      }}
    >
      {children}
    </Stage>
  );
}
