// KEX's sprites.

import { SHAPES, paintBall, paintSymbol } from "./ball.js";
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
  glow,
  lighten,
  linear,
  max,
  min,
  mix,
  radial,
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

export const FLASH_LEVELS = 4;
const SIDE = 0.93;
const CORNER = 0.15;
const FLYING_RADIUS = 0.19;
/** In cells of fewer pixels, a symbol on a ball is a smudge: the symbol stands for the proton. */
const SMALLEST_BALL_CELL = 32;
/** For one to four protons: the ring that they lie on, and their radius. */
const CLUSTERS = [
  [0, 0.245],
  [0.185, 0.205],
  [0.205, 0.19],
  [0.235, 0.175],
];

/** @param {Look} look */
const tileColor = (look) => rgb(look.dark ? 0x1a1f36 : 0xfbfcff);

/** @type {(pen: Pen, look: Look, face: Color, edge: Color, width: number) => void} */
const paintTile = (pen, { dark, ink }, face, edge, width) => {
  if (!dark)
    apart(pen, () => {
      pen.translate(0, 0.018);
      rounded(pen, SIDE, SIDE, CORNER);
      fill(pen, fade(ink, 0.1));
    });
  rounded(pen, SIDE, SIDE, CORNER);
  fill(
    pen,
    linear(
      pen,
      [0, -0.5, 0, 0.5],
      [0, lighten(face, dark ? 0.025 : 0.25)],
      [1, darken(face, dark ? 0.14 : 0.015)],
    ),
  );
  rounded(pen, SIDE - width, SIDE - width, max(0, CORNER - width / 2));
  stroke(pen, edge, width);
};

/** @type {(pen: Pen, count: number, ring: number, paint: () => void) => void} */
const paintAround = (pen, count, ring, paint) => {
  for (let slot = 0; slot < count; slot++)
    apart(pen, () => {
      const angle = (count === 2 ? -2.1 : count === 4 ? -PI / 4 : 0) + (2 * PI * slot) / count;
      pen.translate(ring * sin(angle), (count === 3 ? ring * 0.18 : 0) - ring * cos(angle));
      paint();
    });
};

/**
 * Its dots say how many protons make it explode.
 * @param {number} mass
 */
export const emptyTile = (mass) =>
  sprite(`empty ${mass}`, (pen, look) => {
    paintTile(
      pen,
      look,
      tileColor(look),
      fade(look.ink, look.contrast ? 0.6 : 0.045),
      1 / look.cell,
    );
    paintAround(pen, mass, 0.03 + 0.011 * mass, () => circle(pen, 0, 0, 0.024));
    fill(pen, fade(look.ink, look.contrast ? 0.5 : 0.13));
  });

/** @type {(pen: Pen, look: Look, seat: Seat, hot: boolean) => void} */
const paintOwnedTile = (pen, look, seat, hot) => {
  const color = visible(seat.color, look.dark);
  const face = mix(tileColor(look), color, hot ? 0.3 : 0.13);

  if (hot)
    paintTile(pen, look, face, lighten(color, look.dark ? 0.2 : 0), max(0.036, 1.6 / look.cell));
  else paintTile(pen, look, face, fade(color, look.contrast ? 0.9 : 0.2), 1 / look.cell);
  if (look.cell < SMALLEST_BALL_CELL || look.contrast) return;

  apart(pen, () => {
    rounded(pen, SIDE, SIDE, CORNER);
    clip(pen);
    if (look.dark) glow(pen, 0, 0, hot ? 0.66 : 0.5, fade(color, hot ? 0.95 : 0.6));
    // Rays, as if it could hardly hold together.
    for (let ray = 0; ray < 12 && hot; ray++) {
      pen.moveTo(0, 0);
      pen.arc(0, 0, 0.7, ((ray - 0.2) * PI) / 6, ((ray + 0.2) * PI) / 6);
    }
    fill(
      pen,
      radial(pen, [0, 0, 0.6], [0.3, fade(WHITE, look.dark ? 0.3 : 0.9)], [1, fade(WHITE, 0)]),
    );
  });
};

/** @type {(pen: Pen, look: Look, seat: Seat, radius: number) => void} */
const paintProton = (pen, { cell, dark }, { color, symbol }, radius) => {
  if (cell < SMALLEST_BALL_CELL && symbol <= SHAPES.length) {
    const shown = visible(color, dark);
    return paintSymbol(
      pen,
      radius * 0.92,
      dark ? lighten(shown, 0.3) : darken(shown, 0.22),
      symbol,
    );
  }
  glow(pen, 0, radius * 0.22, radius * 1.32, fade(darken(color, 0.7), dark ? 1 : 0.8));
  paintBall(pen, radius, color, symbol);
};

/** @type {(pen: Pen, look: Look, seat: Seat, count: number) => void} */
const paintProtons = (pen, look, seat, count) => {
  const [ring, radius] = CLUSTERS[min(count, CLUSTERS.length) - 1];
  paintAround(pen, count, ring, () => paintProton(pen, look, seat, radius));
};

/**
 * A count of 0 gives the tile alone.
 * @type {(seat: Seat, count: number, hot: boolean) => Sprite}
 */
export const ownedCell = (seat, count, hot) =>
  sprite(`cell ${seat.key} ${min(count, CLUSTERS.length)} ${hot}`, (pen, look) => {
    paintOwnedTile(pen, look, seat, hot);
    if (count > 0) paintProtons(pen, look, seat, count);
  });

/** @type {(seat: Seat, count: number) => Sprite} */
export const protons = (seat, count) =>
  sprite(`protons ${seat.key} ${count}`, (pen, look) => paintProtons(pen, look, seat, count));

/** @type {(seat: Seat, level: number) => Sprite} */
export const flash = (seat, level) =>
  sprite(`flash ${seat.key} ${level}`, (pen, look) => {
    const heat = level / FLASH_LEVELS;
    const color = visible(seat.color, look.dark);
    paintTile(pen, look, mix(tileColor(look), color, 0.6 * heat), fade(color, heat), 0.03);
    glow(pen, 0, 0, 0.45, fade(WHITE, 0.7 * heat * heat));
  });

/** @type {(seat: Seat, direction: number) => Sprite} */
export const comet = (seat, direction) =>
  sprite(
    `comet ${seat.key} ${direction}`,
    (pen, { dark }) => {
      const color = visible(seat.color, dark);
      apart(pen, () => {
        pen.rotate((direction * PI) / 2);
        pen.moveTo(-0.7, 0);
        pen.arc(0, 0, FLYING_RADIUS, -PI / 2, PI / 2);
        fill(
          pen,
          linear(pen, [-0.7, 0, 0, 0], [0, fade(color, 0)], [1, lighten(color, dark ? 0.55 : 0.1)]),
        );
      });
      glow(pen, 0, 0, 0.36, color);
      paintBall(pen, FLYING_RADIUS, seat.color, seat.symbol);
    },
    direction % 2 ? 0.72 : 1.4,
    direction % 2 ? 1.4 : 0.72,
  );

/** @param {Seat} seat */
export const loneProton = (seat) =>
  sprite(`proton ${seat.key}`, (pen, look) => paintProton(pen, look, seat, FLYING_RADIUS), 0.5);

/**
 * All that a chain of this seat's may show, in the order in which it does.
 * @param {Seat} seat
 */
export const listSprites = (seat) => [
  ...[1, 2, 3, 4].map((count) => protons(seat, count)),
  ...[1, 2, 3, 4].map((level) => flash(seat, level)),
  loneProton(seat),
  ...[0, 1, 2, 3].map((direction) => comet(seat, direction)),
  ...[0, 1, 2].map((count) => ownedCell(seat, count, false)),
  ...[0, 1, 2, 3, 4].map((count) => ownedCell(seat, count, true)),
];

/** A folded corner, by which a player finds their own cells in a crowd. */
export const OWN_MARK = sprite("own", (pen, look) => {
  const reach = -0.465 + max(0.26, 8 / look.cell);
  rounded(pen, SIDE, SIDE, CORNER);
  clip(pen);
  pen.moveTo(-0.465, -0.465);
  pen.lineTo(reach, -0.465);
  pen.lineTo(-0.465, reach);
  fill(pen, look.ink);
});
