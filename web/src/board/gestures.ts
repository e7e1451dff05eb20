/** Taps, drags, pinches and the wheel, with any pointer. */

import type { Point } from "../../maths/geometry";
import type { Place, Viewport } from "./viewport";

/** It takes one pointer's taps and drags. Two fingers still move the board. */
export interface Tracer {
  press(place: Place): void;
  drag(place: Place): void;
  release(): void;
  cancel(): void;
}

interface Handlers {
  onTap(x: number, y: number): void;
  onMove(): void;
  tracer(): Tracer | null;
}

const TAP_SLOP = 8;
const EDGE = { width: 10, step: 4, everyMs: 16 };

export function listenForGestures(
  target: HTMLElement,
  viewport: Viewport,
  { onTap, onMove, tracer }: Handlers,
) {
  const pointers = new Map<number, Point>();
  let travel = 0;
  let tracing: Tracer | null = null;
  let edgeWatch = 0;

  /** A word may run on past the edge of a zoomed board. */
  const followAtEdge = () => {
    const [point] = pointers.values();
    const push = (at: number, extent: number) =>
      EDGE.step * (+(at < EDGE.width) - +(at > extent - EDGE.width));
    const [right, down] = [push(point.x, target.clientWidth), push(point.y, target.clientHeight)];
    if (!right && !down) return;
    viewport.pan(right, down);
    tracing?.drag(viewport.placeOf(point));
    onMove();
  };
  const endTrace = (how: "release" | "cancel") => {
    tracing?.[how]();
    tracing = null;
    clearInterval(edgeWatch);
    edgeWatch = 0;
  };

  target.onpointerdown = (event) => {
    if (tracing && !viewport.zoomable) return; // A stray finger.
    endTrace("cancel");
    const point = pointOf(event, target);
    tracing = pointers.size || event.button || event.shiftKey ? null : tracer();
    travel = pointers.size || tracing ? Number.POSITIVE_INFINITY : 0;
    pointers.set(event.pointerId, point);
    target.setPointerCapture(event.pointerId);
    tracing?.press(viewport.placeOf(point));
  };
  target.onpointermove = (event) => {
    const [last, point] = [pointers.get(event.pointerId), pointOf(event, target)];
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(event.pointerId, point);
    if (tracing) {
      // A quick finger turns corners between one frame and the next.
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
        tracing.drag(viewport.placeOf(pointOf(each, target)));
      }
      if (viewport.zoomable) edgeWatch ||= self.setInterval(followAtEdge, EDGE.everyMs);
    } else if (viewport.zoomable) {
      if (other) pinch(viewport, last, point, other);
      else viewport.pan(point.x - last.x, point.y - last.y);
      travel += Math.hypot(point.x - last.x, point.y - last.y);
      onMove();
    }
  };
  target.onpointerup = target.onpointercancel = ({ pointerId, type }) => {
    if (pointers.delete(pointerId)) endTrace(type === "pointerup" ? "release" : "cancel");
  };
  // Only in a click may a phone's keyboard be opened.
  target.onclick = (event) => {
    if (travel < TAP_SLOP) onTap(event.offsetX, event.offsetY);
  };
  listenForWheel(target, viewport, onMove);
}

function pointOf({ clientX, clientY }: MouseEvent, target: HTMLElement): Point {
  const { left, top } = target.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** One finger moves while the other stays. */
function pinch(viewport: Viewport, from: Point, to: Point, other: Point) {
  const [before, after] = [from, to].map(({ x, y }) => Math.hypot(x - other.x, y - other.y));
  viewport.zoom(after / (before || 1), (from.x + other.x) / 2, (from.y + other.y) / 2);
  viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
}

function listenForWheel(target: HTMLElement, viewport: Viewport, onMove: () => void) {
  target.onwheel = (event) => {
    if (!viewport.zoomable) return;
    event.preventDefault();
    viewport.zoom(Math.exp(-event.deltaY / 300), event.offsetX, event.offsetY);
    onMove();
  };
}
