import "./Stage.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Path } from "../../generated/bridge";
import { BoardCanvas } from "../board/canvas";
import type { Tracer } from "../board/gestures";
import { palette } from "../board/palette";
import type { Scene } from "../board/scene";
import { moved } from "../board/viewport";
import { cellName, spokenPath } from "../language/cells";
import { facts, t } from "../language/messages";
import { sameCell } from "../state/matches";
import { type Action, ActionLink, IconButton } from "./Button";
import { useLatest } from "./hooks";
import { ARROWS, isPlainKey } from "./keys";

/** The line under the board. */
export interface Caption {
  title?: string;
  detail?: string;
  text?: string;
  action?: Action;
  /** For a screen reader to spell out. */
  path?: Path;
}

interface Props {
  scene: Scene;
  caption?: Caption;
  /** While words can be traced, it takes the pointer. */
  tracer?: Tracer;
  onTile?(cell: Cell): void;
  /** For other keys pressed on the board; true if the key was used. */
  onKey?(key: string): boolean;
  /** Laid over the board. */
  children?: ComponentChildren;
}

const ZOOM = { in: 1.6, out: 1 / 1.6, whole: 0 };
const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM.in,
  "=": ZOOM.in,
  "-": ZOOM.out,
  0: ZOOM.whole,
};

/** The board, with its caption. A page has one. */
export function Stage(props: Props) {
  const { scene, caption = {}, tracer, onTile, onKey, children } = props;
  const surface = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<BoardCanvas>(null);
  const latest = useLatest(props);
  /** The keyboard's place on the grid. It shows the focus, in place of a ring round the canvas. */
  const [cursor, setCursor] = useState<Cell>();
  const colours = palette.value;

  useLayoutEffect(() => {
    if (!surface.current) return;
    const onTap = (cell: Cell) => latest.current.onTile?.(cell);
    canvas.current = new BoardCanvas(surface.current, onTap, () => latest.current.tracer ?? null);
    return () => canvas.current?.dispose();
  }, [latest]);
  useLayoutEffect(() =>
    canvas.current?.show({ ...scene, cursor: scene.cursor ?? cursor }, colours),
  );

  function press(key: string): boolean {
    const [step, zoom] = [ARROWS[key], ZOOM_KEYS[key]];
    if (step) {
      setCursor(cursor ? moved(cursor, step, scene.rows) : [0, 0]);
    } else if (key === "Enter" || (key === " " && cursor)) {
      setCursor(cursor ?? [0, 0]);
      onTile?.(cursor ?? [0, 0]);
    } else if (zoom !== undefined) {
      canvas.current?.zoom(zoom);
    } else {
      return onKey?.(key) ?? false;
    }
    return true;
  }

  const zoom = (factor: number) => () => canvas.current?.zoom(factor);
  const { title, detail, text, action, path } = caption;
  return (
    <section class="stage" aria-label={t("Letters and paths")}>
      <div class="canvas-box" role="application" aria-label={t("Letter grid")}>
        <canvas
          ref={surface}
          id="board"
          tabIndex={0}
          aria-label={t("Tiles. Arrow keys move, and Enter chooses one.")}
          data-traceable={tracer && ""}
          onKeyDown={(event) => isPlainKey(event) && press(event.key) && event.preventDefault()}
          onKeyUp={({ key }) => key === "Tab" && setCursor(cursor ?? [0, 0])}
          onBlur={() => setCursor(undefined)}
        />
        {children}
      </div>
      <div id="caption" class="caption">
        {title && (
          <div class="headline">
            <bdi>{title}</bdi>
            {detail && <small>{detail}</small>}
            {!text && <ActionLink action={action} />}
          </div>
        )}
        {text && (
          <div class="headline">
            <p>{text}</p>
            <ActionLink action={action} />
          </div>
        )}
      </div>
      <div class="zoom">
        <IconButton icon="plus" label={t("Zoom in")} onClick={zoom(ZOOM.in)} />
        <IconButton icon="minus" label={t("Zoom out")} onClick={zoom(ZOOM.out)} />
        <IconButton icon="fit" label={t("Show the whole grid")} onClick={zoom(ZOOM.whole)} />
      </div>
      <p id="spoken" class="unseen" aria-live="polite">
        {facts(title, detail, path?.length && spokenPath(path, scene.rows), text)}
      </p>
      <p id="spoken-tile" class="unseen" aria-live="polite">
        {cursor && spokenTile(cursor, scene)}
      </p>
    </section>
  );
}

function spokenTile(cell: Cell, { rows, badges = [] }: Scene): string {
  const smallPrint = badges
    .filter((badge) => sameCell(badge.cell, cell))
    .flatMap(({ bonus, value, starts, uses = 0 }) => [
      bonus,
      value !== undefined && t("worth {value}", { value }),
      starts !== undefined && t("starts {starts}, used by {uses}", { starts, uses }),
    ]);
  return facts(rows[cell[0]]?.[cell[1]] || t("No tile"), cellName(cell), ...smallPrint);
}
