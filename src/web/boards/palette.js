// The seats' colours, as the window gives them out. A colour here is "#rrggbb".

import { paintBall } from "./ball.js";
import { getPen, max, min, parseColor, round, toOklab } from "./paint.js";

const CHOSEN =
  "ff4560 2f8fff ffc526 22bf6a a45cff 2fe0e6 ff8420 ff7fd0 b4ee3c dde2f0 9c6238 12808c".split(" ");
/** @type {Record<string, string[] | undefined>} */
const OWN_COLORS = { laser: ["3a8dff", "2fcf6f"] };
const MAX_SEATS = 64;
/** Colours nearer than this are taken for one another at a glance. */
const DISTINCT = 0.1;

/**
 * @param {string | null} game its id, or null for the general colours
 * @param {number} seat
 */
export function defaultColor(game, seat) {
  const chosen = OWN_COLORS[game ?? ""]?.[seat - 1] ?? CHOSEN[seat - 1];
  if (chosen) return `#${chosen}`;

  // Steps of the golden angle never come back to a hue, and keep neighbours far apart.
  const hue = (seat * 0.381966) % 1;
  const saturation = seat % 3 === 0 ? 0.45 : 0.85;
  const value = seat % 3 === 1 ? 0.7 : 0.95;
  const channels = [5, 3, 1].map((offset) => {
    const sector = (offset + hue * 6) % 6;
    const level = value * (1 - saturation * max(0, min(sector, 4 - sector, 1)));
    return round(255 * level)
      .toString(16)
      .padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

/**
 * @param {string[]} taken
 * @returns {(color: string) => number} how far a colour is from the nearest of them
 */
function distanceTo(taken) {
  const others = taken.map((color) => toOklab(parseColor(color)));
  return (color) => {
    const [l, a, b] = toOklab(parseColor(color));
    return min(...others.map((other) => Math.hypot(l - other[0], a - other[1], b - other[2])));
  };
}

/** @type {(color: string, others: string[]) => boolean} */
export const isDistinct = (color, others) => distanceTo(others)(color) >= DISTINCT;

/**
 * The seat's default colour, unless that looks like one that is taken.
 * @param {string | null} game
 * @param {number} seat
 * @param {string[]} taken
 */
export function distinctColor(game, seat, taken) {
  const distance = distanceTo(taken);
  let best = defaultColor(game, seat);
  for (let other = 1; other <= MAX_SEATS && distance(best) < DISTINCT; other++)
    if (distance(defaultColor(null, other)) > distance(best)) best = defaultColor(null, other);
  return best;
}

/**
 * A ball with a symbol, as the boards draw it.
 * @param {string} color
 * @param {number} symbol from 1, or 0 for a plain ball
 * @param {number} size in CSS pixels
 */
export function createSymbol(color, symbol, size) {
  const canvas = document.createElement("canvas");
  const side = (canvas.width = canvas.height = round(size * devicePixelRatio));
  canvas.style.width = canvas.style.height = `${size}px`;
  canvas.setAttribute("aria-hidden", "true");
  getPen(canvas).translate(side / 2, side / 2);
  paintBall(getPen(canvas), side / 2, parseColor(color), symbol);
  return canvas;
}
