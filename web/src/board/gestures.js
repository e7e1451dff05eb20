/** Taps, drags, pinches and the wheel, with any pointer. */

const TAP_SLOP = 8;

/**
 * @param {HTMLElement} target
 * @param {import("./viewport.js").Viewport} viewport
 * @param {{onTap(x: number, y: number): void, onMove(): void}} handlers
 */
export function listenForGestures(target, viewport, { onTap, onMove }) {
  /** @type {Map<number, {x: number, y: number}>} */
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
    if (other) {
      const before = Math.hypot(last.x - other.x, last.y - other.y) || 1;
      viewport.zoom(Math.hypot(x - other.x, y - other.y) / before, other.x, other.y);
    } else {
      viewport.pan(x - last.x, y - last.y);
    }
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
  target.onwheel = (event) => {
    if (!viewport.zoomable) return;
    event.preventDefault();
    viewport.zoom(Math.exp(-event.deltaY / 300), event.offsetX, event.offsetY);
    onMove();
  };
}
