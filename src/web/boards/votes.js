// Marks the moves that a team has voted for. It goes by their text, which in every game names one
// square or two.

import {
  WHITE,
  circle,
  fillAndKeep,
  fillText,
  lines,
  max,
  min,
  rgb,
  stroke,
  toOklab,
  visible,
} from "./paint.js";
import { readSquare } from "./view.js";

/**
 * @typedef {import("./board.js").Scene} Scene
 * @typedef {import("./paint.js").Color} Color
 * @typedef {import("./surface.js").Point} Point
 * @typedef {{move: string, count: number, own?: boolean}} Vote
 * @typedef {Vote & {from: Point, to: Point, suffix: string, leads: boolean}} Mark
 */

const BLACK = rgb(0);
const SMALLEST_BADGE_PIXELS = 22;
/** @type {Record<string, string | undefined>} */
const TURNS = { "+": "↻", "-": "↺" };

/**
 * Several moves can begin or end on one square, so each kind has a spot of its own.
 * @param {Mark} mark
 */
function placeBadge({ from, to, suffix }) {
  if (from.x === to.x && from.y === to.y)
    return { x: to.x + (suffix === "-" ? -0.24 : 0.24), y: to.y - 0.24 };
  const along = suffix === "s" ? 0.45 : 0.85;
  return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
}

/** @type {(scene: Scene, mark: Mark, color: Color) => void} */
function drawPath({ surface }, { from, to, own }, color) {
  surface.outline(from, own ? surface.look.ink : color);
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (x === 0 && y === 0) return;
  surface.paint(from, (pen) => {
    lines(pen, x * 0.2, y * 0.2, x * 0.85, y * 0.85);
    stroke(pen, color, 0.11);
  });
}

/** @type {(scene: Scene, mark: Mark, color: Color) => void} */
function drawBadge({ surface }, mark, color) {
  const { cell, dark, ink } = surface.look;
  const size = min(max(SMALLEST_BADGE_PIXELS / cell, 0.46), 0.9) * (mark.leads ? 1.25 : 1);
  const text = `${mark.count}${TURNS[mark.suffix] ?? ""}`;
  const onColor = toOklab(color)[0] > 0.65 ? BLACK : WHITE;
  surface.paint(placeBadge(mark), (pen) => {
    circle(pen, 0, 0, size * 0.42);
    fillAndKeep(pen, mark.leads ? color : dark ? BLACK : WHITE);
    stroke(pen, mark.own ? ink : color, size * 0.1);
    fillText(pen, text, size * (text.length > 1 ? 0.42 : 0.55), mark.leads ? onColor : ink);
  });
}

/**
 * @param {Scene} scene
 * @param {Vote[]} votes for the move of the view on show, the one that leads first
 */
export function drawVotes(scene, votes) {
  const { view, grid, surface } = scene;
  const color = visible(scene.seat(view.turn).color, surface.look.dark);
  const locate = (/** @type {string} */ name) => grid.locate(readSquare(view, name));
  const marks = votes.flatMap((vote, i) => {
    const [, from, to = from, suffix] = vote.move.match(/^(\w\d+)([a-z]\d+)?(.?)$/) ?? [];
    return from ? { ...vote, from: locate(from), to: locate(to), suffix, leads: i === 0 } : [];
  });
  // Backwards, so that the leader lies on top.
  marks.reverse();
  for (const mark of marks) drawPath(scene, mark, color);
  for (const mark of marks) drawBadge(scene, mark, color);
}
