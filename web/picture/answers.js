/** Answers drawn over the picture. Neither kind hides a letter. */

import { distance } from "./vision/geometry.js";

/**
 * @typedef {import("./vision/geometry.js").Point} Point
 * @typedef {(pen: CanvasRenderingContext2D, points: Point[], colour: string, pitch: number) => void} Draw
 */

/**
 * An outline round a straight word, as a pen would draw it.
 * @type {Draw}
 */
export function drawCapsule(pen, points, colour, pitch) {
  const [start, end] = [points[0], points[points.length - 1]];
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  pen.beginPath();
  pen.arc(start.x, start.y, 0.42 * pitch, angle + Math.PI / 2, angle - Math.PI / 2);
  pen.arc(end.x, end.y, 0.42 * pitch, angle - Math.PI / 2, angle + Math.PI / 2);
  pen.closePath();
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 0.07 * pitch });
  pen.globalAlpha = 0.16;
  pen.fill();
  pen.globalAlpha = 1;
  pen.stroke();
}

/**
 * A ring round the first letter, and an arrow from each letter to the next.
 * @type {Draw}
 */
export function drawTrail(pen, points, colour, pitch) {
  const radius = 0.36 * pitch;
  pen.beginPath();
  pen.arc(points[0].x, points[0].y, radius, 0, 2 * Math.PI);
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    const [dx, dy] = [to.x - from.x, to.y - from.y].map((d) => (d * radius) / distance(from, to));
    const tip = { x: to.x - dx, y: to.y - dy };
    pen.moveTo(from.x + dx, from.y + dy);
    pen.lineTo(tip.x, tip.y);
    for (const side of [-0.25, 0.25]) {
      pen.moveTo(tip.x, tip.y);
      pen.lineTo(tip.x - 0.3 * dx - side * dy, tip.y - 0.3 * dy + side * dx);
    }
  }
  // A pale edge keeps the line visible on a picture of the same colour.
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.1 * pitch }).stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.06 * pitch }).stroke();
}
