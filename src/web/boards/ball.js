// A seat's symbol, and the ball that wears it.

import {
  PI,
  WHITE,
  apart,
  circle,
  cos,
  darken,
  fade,
  fill,
  fillAndKeep,
  fillText,
  glow,
  lighten,
  lines,
  radial,
  rounded,
  sin,
  toOklab,
} from "./paint.js";

/**
 * @typedef {import("./paint.js").Pen} Pen
 * @typedef {import("./paint.js").Color} Color
 */

/** @type {(pen: Pen, points: number, inner: number) => void} */
const star = (pen, points, inner) => {
  for (let i = 0; i < 2 * points; i++) {
    const radius = i % 2 ? inner : 1;
    pen.lineTo(radius * sin((PI * i) / points), -radius * cos((PI * i) / points));
  }
};

/** @type {(pen: Pen, times: number, ...coordinates: number[]) => void} */
const pinwheel = (pen, times, ...coordinates) => {
  for (let i = 0; i < times; i++) {
    lines(pen, ...coordinates);
    pen.rotate((2 * PI) / times);
  }
};

/** @param {Pen} pen */
const plus = (pen) => pinwheel(pen, 4, -0.29, -0.96, 0.29, -0.96, 0.29, -0.29);

/** @type {Record<string, (pen: Pen) => void>} */
const shapes = {
  star(pen) {
    pen.scale(1.14, 1.14);
    star(pen, 5, 0.44);
  },
  ring(pen) {
    circle(pen, 0, 0, 0.92);
    pen.scale(-1, 1);
    circle(pen, 0, 0, 0.5);
  },
  triangle(pen) {
    pen.transform(1.12, 0, 0, 1.12, 0, 0.1);
    star(pen, 3, 0.5);
  },
  plus,
  square: (pen) => rounded(pen, 1.5, 1.5, 0.14),
  moon(pen) {
    pen.rotate(-0.45);
    pen.arc(0, 0, 0.95, 0.85, -0.85);
    pen.arc(0.42, 0, 0.74, -1.29, 1.29, true);
  },
  diamond: (pen) => lines(pen, 0, -1.1, 0.78, 0, 0, 1.1, -0.78, 0),
  bar: (pen) => rounded(pen, 1.9, 0.66, 0.16),
  heart(pen) {
    pen.moveTo(0, 0.95);
    pen.bezierCurveTo(-1.7, -0.2, -0.6, -1.35, 0, -0.42);
    pen.bezierCurveTo(0.6, -1.35, 1.7, -0.2, 0, 0.95);
  },
  cross(pen) {
    pen.rotate(PI / 4);
    plus(pen);
  },
  bolt: (pen) => pinwheel(pen, 2, 0.36, -1.15, 0.16, -0.24, 0.78, -0.24),
  columns(pen) {
    pen.rect(-0.74, -0.8, 0.52, 1.6);
    pen.rect(0.22, -0.8, 0.52, 1.6);
  },
};

/** Symbols count from 1. Those beyond these are numbers, and an open seat has 0. */
export const SHAPES = Object.values(shapes);

/** @type {(pen: Pen, radius: number, color: Color, symbol: number) => void} */
export const paintSymbol = (pen, radius, color, symbol) => {
  if (!symbol) return;
  if (symbol > SHAPES.length) return fillText(pen, String(symbol), 2.3 * radius, color);
  apart(pen, () => {
    pen.scale(radius, radius);
    SHAPES[symbol - 1](pen);
    fill(pen, color);
  });
};

/** @type {(pen: Pen, radius: number, color: Color, symbol: number) => void} */
export const paintBall = (pen, radius, color, symbol) =>
  apart(pen, () => {
    const bounce = lighten(color, 0.5);
    const pale = toOklab(color)[0] > 0.76;

    pen.scale(radius, radius);
    circle(pen, 0, 0, 1);
    fillAndKeep(
      pen,
      radial(
        pen,
        [-0.3, -0.4, 1.5],
        [0, lighten(color, 0.38)],
        [0.42, color],
        [0.8, darken(color, 0.3)],
        [1, darken(color, 0.48)],
      ),
    );
    fill(pen, radial(pen, [-0.14, -0.2, 1.25], [0.83, fade(bounce, 0)], [1, fade(bounce, 0.75)]));
    apart(pen, () => {
      pen.rotate(-0.62);
      pen.scale(1, 0.52);
      glow(pen, 0, -1.36, 0.44, fade(WHITE, 0.9));
    });
    if (!symbol) return;

    pen.translate(0, 0.05);
    paintSymbol(pen, 0.5, pale ? fade(WHITE, 0.45) : fade(darken(color, 0.7), 0.5), symbol);
    pen.translate(0, -0.05);
    paintSymbol(pen, 0.5, pale ? darken(color, 0.76) : WHITE, symbol);
  });
