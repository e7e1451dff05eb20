import "./Corners.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../maths/geometry";
import { clamp, range } from "../../../maths/numbers";
import { type Frame, mappingOf } from "../../../picture/frames/frame";
import { t } from "../../language/messages";
import { ARROWS } from "../../ui/keys";

const CANVAS_SIDE = 1600;

/** A picture with a frame over it, whose four corners can be dragged. */
export function Corners({
  bitmap,
  frame,
  onMove,
}: {
  bitmap: ImageBitmap;
  frame: Frame;
  onMove(corners: Point[]): void;
}) {
  const { width, height } = bitmap;
  const scale = CANVAS_SIDE / Math.max(width, height);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => canvas.current?.getContext("2d")?.drawImage(bitmap, 0, 0, width * scale, height * scale),
    [bitmap, width, height, scale],
  );
  const within = ({ x, y }: Point) => ({ x: clamp(x, 0, width), y: clamp(y, 0, height) });
  const move = (index: number, point: Point) => onMove(frame.corners.with(index, within(point)));

  function drag(index: number, { clientX, clientY }: PointerEvent) {
    const shown = canvas.current?.getBoundingClientRect();
    if (shown)
      move(index, {
        x: ((clientX - shown.left) * width) / shown.width,
        y: ((clientY - shown.top) * height) / shown.height,
      });
  }

  function nudge(index: number, event: KeyboardEvent) {
    const [step, { x, y }] = [ARROWS[event.key], frame.corners[index]];
    if (!step) return;
    event.preventDefault();
    const length = width / (event.shiftKey ? 20 : 200);
    move(index, { x: x + step.x * length, y: y + step.y * length });
  }

  const names = [
    t("Top left corner"),
    t("Top right corner"),
    t("Bottom right corner"),
    t("Bottom left corner"),
  ];
  const lines = linesOf(frame);
  return (
    <div class="picture-marking">
      <div class="picture-stage" style={{ "--aspect": width / height }}>
        <canvas
          ref={canvas}
          width={width * scale}
          height={height * scale}
          role="img"
          aria-label={t("Your photo or screenshot")}
        />
        {/* A pale line under a strong one shows on any picture. */}
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path d={lines} />
          <path d={lines} />
        </svg>
        {frame.corners.map(within).map(({ x, y }, index) => (
          <button
            key={names[index]}
            type="button"
            class="picture-corner"
            aria-label={names[index]}
            title={t("Drag it, or use the arrow keys")}
            style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) =>
              event.currentTarget.hasPointerCapture(event.pointerId) && drag(index, event)
            }
            onKeyDown={(event) => nudge(index, event)}
          />
        ))}
      </div>
    </div>
  );
}

/** The outline and the lines between cells, as an SVG path. */
function linesOf(frame: Frame): string {
  const { corners, rows, columns } = frame;
  const toPicture = mappingOf(frame);
  const rules = [
    ...range(rows).map((row) => [toPicture(0, row), toPicture(columns, row)]),
    ...range(columns).map((column) => [toPicture(column, 0), toPicture(column, rows)]),
  ];
  const lines = [[...corners, corners[0]], ...(rows && columns && isConvex(corners) ? rules : [])];
  return lines.map((points) => `M${points.map(({ x, y }) => `${x},${y}`).join(" ")}`).join("");
}

/** Whether the outline turns clockwise at every corner. */
export function isConvex(corners: Point[]): boolean {
  return corners.every((a, index) => {
    const [b, c] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 1;
  });
}
