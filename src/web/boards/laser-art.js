// Laser Battle's sprites and its sky. A piece is its letter in board text.

import { paintBall, paintSymbol } from "./ball.js";
import { accent } from "./effects.js";
import {
  PI,
  WHITE,
  apart,
  circle,
  clip,
  cos,
  darken,
  fade,
  fill,
  fillAndKeep,
  glow,
  lighten,
  linear,
  lines,
  max,
  rgb,
  rounded,
  sin,
  stroke,
  visible,
} from "./paint.js";
import { sprite } from "./surface.js";

/**
 * @typedef {import("./paint.js").Pen} Pen
 * @typedef {import("./paint.js").Color} Color
 * @typedef {import("./surface.js").Look} Look
 * @typedef {import("./surface.js").Sprite} Sprite
 * @typedef {import("./board.js").Seat} Seat
 */

/** Each is a quarter turn clockwise from the one before, starting to the north-east. */
export const SHIPS = "ABCD";
const ALIENS = "XY";
const STARS = 260;
/** The place and radius of each nebula, and its colours by night and by day. */
const NEBULAE = [
  [-2.8, 2.2, 4.6, 0x5a2bc4, 0xd9b8ff],
  [3.4, -2.4, 4.4, 0x0f6ea8, 0xa4dcff],
  [0.6, 0.2, 2.8, 0x8a2a86, 0xffd0e4],
  [-4.2, -3.4, 2.6, 0x1d3fa8, 0xb7c6ff],
];

/**
 * Turned by this, a mirror lies along the x axis and faces up.
 * @param {string} kind
 */
const facingOf = (kind) => PI / 4 + (PI / 2) * max(SHIPS.indexOf(kind), ALIENS.indexOf(kind));

/** @type {(pen: Pen, kind: string) => void} */
const pathHull = (pen, kind) =>
  apart(pen, () => {
    if (kind === "K") return circle(pen, 0, 0, 0.39);
    if (kind === "O") rounded(pen, 0.42, 0.42, 0.035);
    if (kind === "O" || kind === "W") return rounded(pen, 0.66, 0.66, 0.1);

    pen.rotate(facingOf(kind));
    if (ALIENS.includes(kind)) return rounded(pen, 1.12, 0.2, 0.1);
    lines(pen, -0.5, 0.045, -0.5, 0, 0.5, 0, 0.5, 0.045);
    pen.arc(0, 0.45, 0.065, PI / 4, (3 * PI) / 4);
    pen.closePath();
  });

/** @type {(pen: Pen, look: Look, kind: string, color: Color) => void} */
const paintHull = (pen, { dark, contrast, ink }, kind, color) => {
  for (let ring = 1; ring <= 4; ring++) {
    pathHull(pen, kind);
    stroke(pen, dark ? fade(color, 0.08) : fade(ink, 0.035), 0.04 * ring);
  }
  pathHull(pen, kind);
  fillAndKeep(
    pen,
    linear(
      pen,
      [-0.3, -0.4, 0.3, 0.4],
      [0, lighten(color, 0.3)],
      [0.45, color],
      [1, darken(color, 0.45)],
    ),
    "evenodd",
  );
  stroke(pen, contrast ? ink : dark ? lighten(color, 0.4) : darken(color, 0.45), 0.02);
};

/**
 * A strip of polished glass, with the sheen that it throws.
 * @type {(pen: Pen, look: Look, angle: number, length: number, y: number) => void}
 */
const paintMirror = (pen, look, angle, length, y) =>
  apart(pen, () => {
    const edge = rgb(0xb5c8e6);
    pen.rotate(angle);
    pen.translate(0, y);
    apart(pen, () => {
      pen.rect(-1, -1, 2, 1);
      clip(pen);
      pen.scale(length * 0.62, 0.24);
      glow(pen, 0, 0, 1, look.dark ? fade(rgb(0xcfeeff), 0.5) : WHITE);
    });
    rounded(pen, length, 0.085, 0.04);
    fillAndKeep(
      pen,
      linear(
        pen,
        [-length / 2, 0, length / 2, 0],
        [0, edge],
        [0.3, WHITE],
        [0.55, rgb(0xd4e6fb)],
        [0.72, WHITE],
        [1, edge],
      ),
    );
    stroke(pen, rgb(0x1c2240), max(0.014, 0.7 / look.cell));
  });

/** @type {(pen: Pen, seat: Seat, color: Color) => void} */
const paintStation = (pen, seat, color) => {
  circle(pen, 0, 0, 0.31);
  fill(pen, darken(color, 0.78));
  for (let port = 0; port < 8; port++)
    circle(pen, 0.35 * cos((port * PI) / 4), 0.35 * sin((port * PI) / 4), 0.02);
  fill(pen, WHITE);
  glow(pen, 0, 0, 0.36, color);
  paintBall(pen, 0.24, seat.color, seat.symbol);
};

/**
 * Each wears its seat's symbol, so that the sides differ by more than colour.
 * @type {(kind: string, seat: Seat) => Sprite}
 */
export const piece = (kind, seat) =>
  sprite(`piece ${kind} ${seat.key}`, (pen, look) => {
    const color = visible(seat.color, look.dark);
    const badge = fade(WHITE, 0.9);
    const facing = facingOf(kind);

    paintHull(pen, look, kind, color);
    if (kind === "K") paintStation(pen, seat, color);
    else if (kind === "O") paintSymbol(pen, 0.055, color, seat.symbol);
    else if (kind === "W") {
      rounded(pen, 0.42, 0.42, 0.035);
      stroke(pen, fade(WHITE, 0.4), 0.022);
      paintSymbol(pen, 0.1, badge, seat.symbol);
    } else if (ALIENS.includes(kind)) {
      paintMirror(pen, look, facing, 0.74, -0.105);
      paintMirror(pen, look, facing + PI, 0.74, -0.105);
      paintSymbol(pen, 0.05, badge, seat.symbol);
    } else {
      paintMirror(pen, look, facing, 1.04, 0);
      pen.translate(-0.235 * sin(facing), 0.235 * cos(facing));
      paintSymbol(pen, 0.08, badge, seat.symbol);
    }
  });

/** @type {(kind: string, seat: Seat) => Sprite} */
export const ghost = (kind, seat) =>
  sprite(`ghost ${kind} ${seat.key}`, (pen, look) => {
    const color = visible(seat.color, look.dark);
    pathHull(pen, kind);
    fillAndKeep(pen, fade(color, 0.16), "evenodd");
    pen.setLineDash([0.04, 0.07]);
    stroke(pen, fade(color, 0.85), 0.026);
  });

/** @type {(seat: Seat, occupied: boolean) => Sprite} */
export const target = (seat, occupied) =>
  sprite(`target ${seat.key} ${occupied}`, (pen, look) => {
    const color = accent(seat, look);
    rounded(pen, 0.92, 0.92, 0.1);
    fillAndKeep(pen, fade(color, 0.14));
    if (occupied) return stroke(pen, color, 0.045);
    pen.beginPath();
    circle(pen, 0, 0, 0.1);
    fill(pen, color);
  });

/** @param {Seat} seat */
export const spark = (seat) =>
  sprite(`spark ${seat.key}`, (pen, look) => {
    glow(pen, 0, 0, 0.45, visible(seat.color, look.dark));
    glow(pen, 0, 0, 0.2, WHITE);
    for (const width of [1, 0.08])
      apart(pen, () => {
        pen.scale(width, 1.08 - width);
        glow(pen, 0, 0, 0.45, WHITE);
      });
  });

/** @type {(pen: Pen, look: Look, seat: Seat, pointsUp: boolean) => void} */
export const paintCannon = (pen, { dark }, seat, pointsUp) => {
  const color = visible(seat.color, dark);
  if (!pointsUp) pen.rotate(PI);
  glow(pen, 0, 0, 0.4, fade(color, 0.8));
  for (const side of [1, -1]) {
    const half = [
      [0.09, 0.02],
      [0.12, 0.15],
      [0.3, 0.25],
      [0.34, 0.48],
    ];
    for (const [x, y] of side > 0 ? half : half.reverse()) pen.lineTo(side * x, y);
  }
  pen.closePath();
  fillAndKeep(pen, linear(pen, [0, 0, 0, 0.3], [0, color], [1, rgb(dark ? 0x2b3154 : 0xf4f6fc)]));
  stroke(pen, color, 0.035);
  glow(pen, 0, 0.01, 0.13, WHITE);
};

/**
 * A square of the board, striped if it is a seat's territory.
 * @param {Seat | null} seat
 */
export const square = (seat) =>
  sprite(`square ${seat?.key}`, (pen, { dark, contrast, ink, cell }) => {
    rounded(pen, 0.94, 0.94, 0.1);
    fillAndKeep(pen, fade(WHITE, dark ? 0.025 : 0.3));
    if (!seat) return stroke(pen, fade(ink, contrast ? 0.6 : 0.09), 1 / cell);

    const color = visible(seat.color, dark);
    fillAndKeep(pen, fade(color, 0.15));
    apart(pen, () => {
      clip(pen);
      for (let x = -1; x <= 1; x += 0.25) {
        pen.moveTo(x - 0.5, 0.5);
        pen.lineTo(x + 0.5, -0.5);
      }
      stroke(pen, fade(color, contrast ? 0.45 : 0.1), 0.05);
    });
    rounded(pen, 0.94, 0.94, 0.1);
    stroke(pen, fade(color, 0.35), 1 / cell);
  });

/** @type {(pen: Pen, look: Look) => void} */
export const paintSky = (pen, { dark, contrast }) => {
  if (contrast) return;
  for (const [x, y, radius, night, day] of NEBULAE)
    glow(pen, x, y, radius, dark ? fade(rgb(night), 0.36) : fade(rgb(day), 0.75));

  // The same stars at every size.
  let seed = 85;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let i = 0; i < STARS; i++) {
    const [x, y, size] = [11.2 * (random() - 0.5), 9.2 * (random() - 0.5), random()];
    if (i % 20 === 0) glow(pen, x, y, 0.11, fade(WHITE, dark ? 0.45 : 1));
    circle(pen, x, y, 0.006 + 0.012 * size * size);
    fill(pen, fade(dark ? WHITE : rgb(0x5560b0), 0.2 + 0.5 * size));
  }
};
