/** Taps, drags, pinches and the wheel, with any pointer. */

/**
 * @typedef {import("./viewport.js").Viewport} Viewport
 * @typedef {{x: number, y: number}} Point
 */

const TAP_SLOP = 8;

/**
 * @param {HTMLElement} target
 * @param {Viewport} viewport
 * @param {{onTap(x: number, y: number): void, onMove(): void}} handlers
 */
export function listenForGestures(target, viewport, { onTap, onMove }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travel = 0;

  target.onpointerdown = (event) => {
    travel = pointers.size ? Number.POSITIVE_INFINITY : 0;
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    target.setPointerCapture(event.pointerId);
  };
  target.onpointermove = ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = pointers.get(pointerId);
    if (!last || !viewport.zoomable) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    if (other) pinch(viewport, last, { x, y }, other);
    else viewport.pan(x - last.x, y - last.y);
    travel += Math.hypot(x - last.x, y - last.y);
    pointers.set(pointerId, { x, y });
    onMove();
  };
  target.onpointerup = target.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
  };
  // Only in a click may a phone's keyboard be opened.
  target.onclick = (event) => {
    if (travel < TAP_SLOP) onTap(event.offsetX, event.offsetY);
  };
  listenForWheel(target, viewport, onMove);
}

/** One finger moves while the other stays. @param {Viewport} viewport @param {Point} from @param {Point} to @param {Point} other */
function pinch(viewport, from, to, other) {
  const [before, after] = [from, to].map(({ x, y }) => Math.hypot(x - other.x, y - other.y));
  viewport.zoom(after / (before || 1), other.x, other.y);
}

/** @param {HTMLElement} target @param {Viewport} viewport @param {() => void} onMove */
function listenForWheel(target, viewport, onMove) {
  target.onwheel = (event) => {
    if (!viewport.zoomable) return;
    event.preventDefault();
    viewport.zoom(Math.exp(-event.deltaY / 300), event.offsetX, event.offsetY);
    onMove();
  };
}
