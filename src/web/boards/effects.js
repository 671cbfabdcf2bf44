// The blasts and marks that both games draw.

import {
  PI,
  WHITE,
  apart,
  circle,
  easeOut,
  fade,
  fill,
  fillText,
  glow,
  lighten,
  linear,
  max,
  min,
  progress,
  radial,
  sin,
  stroke,
  visible,
} from "./paint.js";
import { sprite } from "./surface.js";

/**
 * @typedef {import("./paint.js").Pen} Pen
 * @typedef {import("./paint.js").Color} Color
 * @typedef {import("./surface.js").Surface} Surface
 * @typedef {import("./surface.js").Point} Point
 * @typedef {import("./surface.js").Look} Look
 * @typedef {import("./board.js").Seat} Seat
 */

const SPARKS = 18;

/**
 * A seat's colour for outlines and other things that must stand out.
 * @type {(seat: Seat, look: Look) => Color}
 */
export const accent = (seat, { dark }) => lighten(visible(seat.color, dark), dark ? 0.45 : 0);

/** @type {(pen: Pen, look: Look, seat: Seat, radius: number) => void} */
const paintRing = (pen, { dark }, seat, radius) => {
  const color = visible(seat.color, dark);
  circle(pen, 0, 0, radius);
  fill(
    pen,
    radial(
      pen,
      [0, 0, radius],
      [0.5, fade(color, 0)],
      [0.86, fade(color, 0.4)],
      [0.94, lighten(color, dark ? 0.6 : 0)],
      [1, fade(color, 0)],
    ),
  );
};

/** @type {(pen: Pen, look: Look, seat: Seat) => void} */
const paintShock = (pen, look, seat) => {
  const color = visible(seat.color, look.dark);
  const tip = lighten(color, look.dark ? 0.75 : 0);

  paintRing(pen, look, seat, 0.74);
  for (let i = 0; i < SPARKS; i++) {
    const reach = 0.62 + 0.35 * ((i * 0.618) % 1);
    pen.rotate((2 * PI) / SPARKS + 0.12 * sin(i * 2.4));
    pen.moveTo(reach - 0.3, 0);
    pen.arc(reach, 0, 0.02, -PI / 2, PI / 2);
    fill(pen, linear(pen, [reach - 0.3, 0, reach, 0], [0, fade(color, 0)], [1, tip]));
  }
};

/** @type {(pen: Pen, seat: Seat) => void} */
const paintFireball = (pen, seat) => {
  glow(pen, 0, 0, 0.75, seat.color);
  glow(pen, 0, 0, 0.48, WHITE);
  glow(pen, 0, 0, 0.3, WHITE);
};

/** @param {Seat} seat */
export const effectsOf = (seat) => ({
  fireball: sprite(`fireball ${seat.key}`, (pen) => paintFireball(pen, seat), 1.5),
  shock: sprite(`shock ${seat.key}`, (pen, look) => paintShock(pen, look, seat), 2),
  ring: sprite(`ring ${seat.key}`, (pen, look) => paintRing(pen, look, seat, 0.7), 1.4),
});

/** @type {(surface: Surface, at: Point, seat: Seat, size: number, t: number) => void} */
export const drawBlast = (surface, at, seat, size, t) => {
  const fire = progress(t, 0, 0.6);
  const { fireball, shock } = effectsOf(seat);
  surface.draw(fireball, at, {
    scale: size * (0.3 + 0.22 * easeOut(fire)),
    opacity: 1 - fire ** 2,
  });
  surface.draw(shock, at, { scale: size * (0.14 + 0.36 * easeOut(t)), opacity: 1 - t ** 2 });
};

/** @type {(surface: Surface, at: Point, seat: Seat, t: number) => void} */
export const drawRipple = (surface, at, seat, t) => {
  const pose = { scale: 0.35 + 0.65 * easeOut(t), opacity: 0.8 * (1 - t) };
  surface.draw(effectsOf(seat).ring, at, pose);
};

/** Four corners that say where the last move was made. */
export const LAST_MOVE = sprite("last", (pen, look) => {
  for (let corner = 0; corner < 4; corner++) {
    pen.moveTo(0.465, 0.22);
    pen.arc(0.315, 0.315, 0.15, 0, PI / 2);
    pen.lineTo(0.22, 0.465);
    pen.rotate(PI / 2);
  }
  stroke(pen, look.ink, max(0.038, 1.5 / look.cell));
});

/**
 * The letters and numbers of the squares, `offset` cells below and to the left of the grid.
 * @type {(surface: Surface, grid: import("./grid.js").Grid, offset: number) => void}
 */
export const drawCoordinates = (surface, { width, height, turned }, offset) =>
  surface.paint({ x: 0, y: 0 }, (pen, look) => {
    if (!look.labelled) return;

    const size = (0.7 * min(max(look.cell / 4, 14), 26)) / look.cell;
    /** @type {(text: string, x: number, y: number) => void} */
    const label = (text, x, y) =>
      apart(pen, () => {
        pen.translate(x, y);
        fillText(pen, text, size, fade(look.ink, look.contrast ? 1 : 0.55));
      });
    for (let x = 0; x < width; x++)
      label(String.fromCharCode(97 + (turned ? width - 1 - x : x)), x + 0.5, height + offset);
    for (let y = 0; y < height; y++) label(String(turned ? y + 1 : height - y), -offset, y + 0.5);
  });
