// Colour arithmetic, and the strokes that all the art shares. As in Cairo, which paints the
// window's art, filling or stroking uses up the path.

/**
 * @typedef {readonly number[]} Color red, green and blue to 255, and alpha to 1
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {Color | CanvasGradient} Ink
 * @typedef {[number, Color]} Stop
 */

export const { PI, sin, cos, min, max, round } = Math;

/** @type {(hex: number) => Color} */
export const rgb = (hex) => [hex >> 16, (hex >> 8) & 255, hex & 255, 1];
/** @type {(text: string) => Color} */
export const parseColor = (text) => rgb(parseInt(text.slice(1), 16));
/** @type {(color: Color) => string} */
export const css = ([r, g, b, a]) => `rgba(${r},${g},${b},${a})`;
export const WHITE = rgb(0xffffff);

/** @type {(from: Color, to: Color, amount: number) => Color} */
export const mix = (from, to, amount) => from.map((value, i) => value + (to[i] - value) * amount);
/** @type {(color: Color, amount: number) => Color} */
export const lighten = (color, amount) => mix(color, WHITE, amount);
/**
 * Shadows that lean to blue keep yellow and orange from turning to mud.
 * @type {(color: Color, amount: number) => Color}
 */
export const darken = (color, amount) => mix(color, rgb(0x0c0420), amount);
/** @type {(color: Color, alpha: number) => Color} */
export const fade = ([r, g, b, a], alpha) => [r, g, b, a * alpha];

/** @param {Color} color */
export function toOklab(color) {
  const [r, g, b] = color.map((value) =>
    value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  return [
    0.2105 * l + 0.7936 * m - 0.0041 * s,
    1.978 * l - 2.4286 * m + 0.4506 * s,
    0.0259 * l + 0.7828 * m - 0.8087 * s,
  ];
}

/**
 * Players may pick black or white: this is the nearest colour that shows on a board.
 * @type {(color: Color, onDark: boolean) => Color}
 */
export const visible = (color, onDark) => {
  const [lightness] = toOklab(color);
  return onDark
    ? lighten(color, max(0, 0.58 - lightness))
    : darken(color, max(0, lightness - 0.74) * 1.3);
};

/** @type {(gradient: CanvasGradient, stops: Stop[]) => CanvasGradient} */
const withStops = (gradient, stops) => {
  for (const [at, color] of stops) gradient.addColorStop(at, css(color));
  return gradient;
};
/** @type {(pen: Pen, line: number[], ...stops: Stop[]) => CanvasGradient} */
export const linear = (pen, [x0, y0, x1, y1], ...stops) =>
  withStops(pen.createLinearGradient(x0, y0, x1, y1), stops);
/** @type {(pen: Pen, circle: number[], ...stops: Stop[]) => CanvasGradient} */
export const radial = (pen, [x, y, radius], ...stops) =>
  withStops(pen.createRadialGradient(x, y, 0, x, y, radius), stops);

/** @type {(pen: Pen, ink: Ink, rule?: CanvasFillRule) => void} */
export const fillAndKeep = (pen, ink, rule = "nonzero") => {
  pen.fillStyle = ink instanceof CanvasGradient ? ink : css(ink);
  pen.fill(rule);
};
/** @type {(pen: Pen, ink: Ink) => void} */
export const fill = (pen, ink) => {
  fillAndKeep(pen, ink);
  pen.beginPath();
};
/** @type {(pen: Pen, color: Color, width: number) => void} */
export const stroke = (pen, color, width) => {
  pen.strokeStyle = css(color);
  pen.lineWidth = width;
  pen.stroke();
  pen.beginPath();
};
/** @param {Pen} pen */
export function clip(pen) {
  pen.clip();
  pen.beginPath();
}
/**
 * Whatever `paint` does to the transform or the clip ends with it.
 * @type {(pen: Pen, paint: () => void) => void}
 */
export const apart = (pen, paint) => {
  pen.save();
  paint();
  pen.restore();
};

/** @type {(pen: Pen, x: number, y: number, radius: number) => void} */
export const circle = (pen, x, y, radius) => {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * PI);
};
/**
 * Centred on the origin.
 * @type {(pen: Pen, width: number, height: number, radius: number) => void}
 */
export const rounded = (pen, width, height, radius) => {
  const x = width / 2 - radius;
  const y = height / 2 - radius;
  pen.moveTo(width / 2, y);
  pen.arc(x, y, radius, 0, PI / 2);
  pen.arc(-x, y, radius, PI / 2, PI);
  pen.arc(-x, -y, radius, PI, 1.5 * PI);
  pen.arc(x, -y, radius, 1.5 * PI, 2 * PI);
  pen.closePath();
};
/** @type {(pen: Pen, ...coordinates: number[]) => void} */
export const lines = (pen, ...coordinates) => {
  for (let i = 0; i < coordinates.length; i += 2) pen.lineTo(coordinates[i], coordinates[i + 1]);
};

/**
 * A soft round light that has faded to nothing at its radius.
 * @type {(pen: Pen, x: number, y: number, radius: number, color: Color) => void}
 */
export const glow = (pen, x, y, radius, color) => {
  /** @type {Stop[]} */
  const stops = [1, 0.8, 0.4, 0.11, 0].map((alpha, i) => [i / 4, fade(color, alpha)]);
  circle(pen, x, y, radius);
  fill(pen, radial(pen, [x, y, radius], ...stops));
};

/**
 * Centred, and laid out large, since a browser rounds tiny fonts up.
 * @type {(pen: Pen, text: string, height: number, color: Color) => void}
 */
export const fillText = (pen, text, height, color) =>
  apart(pen, () => {
    pen.scale(height / 100, height / 100);
    pen.font = "bold 100px Cantarell, system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillStyle = css(color);
    pen.fillText(text, 0, 34);
  });

/**
 * How far a value has come from start to end, from 0 to 1.
 * @type {(value: number, start: number, end: number) => number}
 */
export const progress = (value, start, end) =>
  value >= end ? 1 : max(0, (value - start) / (end - start));
/** @param {number} t */
export const easeOut = (t) => 1 - (1 - t) ** 3;
/** @param {number} t */
export const easeInOut = (t) => t * t * (3 - 2 * t);

/** @param {HTMLCanvasElement} canvas */
export const getPen = (canvas) => /** @type {Pen} */ (canvas.getContext("2d"));
