// The beam: as it is fired, as it lingers, and as it would be.

import { accent } from "./effects.js";
import { spark } from "./laser-art.js";
import { seatOf } from "./laser-words.js";
import { WHITE, fade, fill, linear, max, min, rgb, stroke, visible } from "./paint.js";

/**
 * @typedef {import("./board.js").Scene} Scene
 * @typedef {import("./board.js").Seat} Seat
 * @typedef {import("./view.js").Beam} Beam
 * @typedef {import("./surface.js").Point} Point
 * @typedef {import("./paint.js").Color} Color
 */

const ORIGIN = { x: 0, y: 0 };
const DANGER = rgb(0xff4d5e);
/** Across the beam: how far, and how bright. */
const GLOW = [
  [0, 0],
  [0.3, 0.28],
  [0.42, 1],
  [0.58, 1],
  [0.7, 0.28],
  [1, 0],
];

/** @type {(from: Point, to: Point, t: number) => Point} */
export const between = (from, to, t) => ({
  x: from.x + (to.x - from.x) * t,
  y: from.y + (to.y - from.y) * t,
});
/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/**
 * A place outside the board counts as on its edge.
 * @type {(scene: Scene, place: number[]) => Point}
 */
export const locatePlace = ({ grid: { width, height, turned } }, [file, rank]) => {
  const x = max(0, min(file + 0.5, width));
  const y = max(0, min(rank + 0.5, height));
  return turned ? { x: width - x, y } : { x, y: height - y };
};

/** @type {(scene: Scene, beam: Beam) => Point[]} */
const locateCorners = (scene, { path }) => path.map((place) => locatePlace(scene, place));

/** @type {(scene: Scene, corners: Point[], color: Color, width: number, dash?: number[]) => void} */
const drawLine = ({ surface }, corners, color, width, dash = []) =>
  surface.paint(ORIGIN, (pen, look) => {
    pen.lineCap = "butt";
    pen.setLineDash(dash);
    for (const { x, y } of corners) pen.lineTo(x, y);
    stroke(pen, color, max(width, (dash.length > 0 ? 2.2 : 1.5) / look.cell));
  });

/** @type {(scene: Scene, from: Point, to: Point, color: Color) => void} */
const drawGlow = ({ surface }, from, to, color) =>
  surface.paint(from, (pen) => {
    /** @type {import("./paint.js").Stop[]} */
    const stops = GLOW.map(([at, alpha]) => [at, fade(color, alpha)]);
    pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    pen.rect(0, -0.23, distance(from, to), 0.46);
    fill(pen, linear(pen, [0, -0.23, 0, 0.23], ...stops));
  });

/**
 * The beam when it has come `t` of its way.
 * @type {(scene: Scene, beam: Beam, seat: Seat, t: number, opacity: number) => void}
 */
export const drawShot = (scene, beam, seat, t, opacity) => {
  const { surface } = scene;
  const color = fade(visible(seat.color, surface.look.dark), opacity);
  const corners = locateCorners(scene, beam);
  let reach = t * corners.reduce((sum, to, i) => sum + distance(corners[max(0, i - 1)], to), 0);
  let from = corners[0];

  for (const corner of corners.slice(1)) {
    if (reach <= 0) break;
    const length = distance(from, corner);
    const to = between(from, corner, min(1, reach / length));
    drawGlow(scene, from, to, color);
    drawLine(scene, [from, to], fade(WHITE, opacity), 0.04);
    surface.draw(spark(seat), from, { opacity });
    reach -= length;
    from = to;
  }
  surface.draw(spark(seat), from, { scale: 1.4, opacity });
};

/** @type {(scene: Scene, beam: Beam, seat: Seat) => void} */
export const drawAfterglow = (scene, beam, seat) => {
  const color = visible(seat.color, scene.surface.look.dark);
  drawLine(scene, locateCorners(scene, beam), fade(color, 0.1), 0.14);
  drawLine(scene, locateCorners(scene, beam), fade(color, 0.45), 0.03);
};

/** @type {(scene: Scene, beam: Beam) => void} */
export const drawPreview = (scene, beam) => {
  const { surface, view } = scene;
  const corners = locateCorners(scene, beam);
  const gain = rgb(surface.look.dark ? 0xffe27a : 0xc26a00);

  drawLine(scene, corners, fade(accent(scene.seat(view.turn), surface.look), 0.9), 0.04, [0.125]);
  if (beam.hit)
    surface.outline(corners[corners.length - 1], seatOf(beam.hit) === view.turn ? DANGER : gain);
};
