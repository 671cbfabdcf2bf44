// A canvas that draws from sprites: art that is painted once for each size and look, and copied
// from then on. Places are in cells from the grid's top left corner, as it lies on the screen.

import { findDamage } from "./damage.js";
import { apart, getPen, max, min, round, rounded, stroke } from "./paint.js";

/**
 * @typedef {import("./paint.js").Pen} Pen
 * @typedef {import("./paint.js").Color} Color
 * @typedef {import("./damage.js").Stroke} Stroke
 * @typedef {{x: number, y: number}} Point
 * @typedef {{scale?: number, angle?: number, opacity?: number}} Pose
 *
 * @typedef {object} Look
 * @property {boolean} dark
 * @property {boolean} contrast
 * @property {Color} ink for marks that belong to no seat
 * @property {number} cell in CSS pixels
 * @property {number} unit a cell in device pixels, a whole number
 * @property {Point} margin around the grid, in device pixels
 * @property {boolean} labelled whether the margin has room for letters and numbers
 *
 * @typedef {object} Sprite
 * @property {string} key names all that `paint` depends on, besides the look
 * @property {(pen: Pen, look: Look) => void} paint around the origin, with a cell as the unit
 * @property {number} width
 * @property {number} height
 */

/** Dragging through a colour picker makes new sprites without end. */
const MAX_SPRITES = 700;

/** @type {(key: string, paint: Sprite["paint"], width?: number, height?: number) => Sprite} */
export const sprite = (key, paint, width = 1, height = width) => ({ key, paint, width, height });

/** @type {(pen: Pen, look: Look, x: number, y: number, paint: Sprite["paint"]) => void} */
const paintAt = (pen, look, x, y, paint) =>
  apart(pen, () => {
    pen.setTransform(look.unit, 0, 0, look.unit, x, y);
    pen.lineCap = pen.lineJoin = "round";
    paint(pen, look);
  });

export class Surface {
  /** @type {Map<string, HTMLCanvasElement | ImageBitmap>} */
  #images = new Map();
  /** @type {Stroke[]} what the canvas shows */
  #shown = [];
  /** @type {Stroke[]} the next frame so far */
  #strokes = [];
  #timer = 0;
  #pen;
  #grid;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Look} look
   * @param {{width: number, height: number}} grid
   */
  constructor(canvas, look, grid) {
    canvas.width = grid.width * look.unit + 2 * look.margin.x;
    canvas.height = grid.height * look.unit + 2 * look.margin.y;
    this.#pen = getPen(canvas);
    this.#grid = { width: grid.width, height: grid.height };
    this.look = look;
  }

  /** Shows what was drawn since the last call, and nothing else. */
  present() {
    const damage = findDamage(this.#shown, this.#strokes);
    for (const cell of damage) this.#clear(cell);
    for (const { cells, draw } of this.#strokes) if (damage.has(cells[0])) draw();
    this.#shown = this.#strokes;
    this.#strokes = [];
    if (this.#images.size > MAX_SPRITES) this.#images.clear();
  }

  /**
   * A cell at the edge includes the margin beside it.
   * @param {number} cell
   */
  #clear(cell) {
    const { margin, unit } = this.look;
    const { width, height } = this.#grid;
    /** @type {(line: number, lines: number, rim: number) => number} */
    const edge = (line, lines, rim) =>
      line * unit + (line === 0 ? 0 : line === lines ? 2 * rim : rim);
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const [x, y] = [edge(column, width, margin.x), edge(row, height, margin.y)];
    const [right, bottom] = [edge(column + 1, width, margin.x), edge(row + 1, height, margin.y)];
    this.#pen.clearRect(x, y, right - x, bottom - y);
  }

  /**
   * The cells under a rectangle of the canvas.
   * @type {(x: number, y: number, width: number, height: number) => number[]}
   */
  #cover = (x, y, width, height) => {
    const { margin, unit } = this.look;
    const grid = this.#grid;
    /** @type {(pixel: number, lines: number) => number} */
    const line = (pixel, lines) => max(0, min(Math.floor(pixel / unit), lines - 1));
    const [left, top] = [line(x - margin.x, grid.width), line(y - margin.y, grid.height)];
    const right = line(Math.ceil(x + width) - 1 - margin.x, grid.width);
    const bottom = line(Math.ceil(y + height) - 1 - margin.y, grid.height);
    const cells = [];
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) cells.push(row * grid.width + column);
    return cells;
  };

  /** @param {Sprite} sprite */
  #getImage({ key, paint, width, height }) {
    const known = this.#images.get(key);
    if (known) return known;

    const image = document.createElement("canvas");
    image.width = max(1, round(width * this.look.unit));
    image.height = max(1, round(height * this.look.unit));
    paintAt(getPen(image), this.look, image.width / 2, image.height / 2, paint);
    this.#images.set(key, image);
    // A bitmap cannot change, so it is copied in half the time that a canvas takes.
    createImageBitmap(image).then(
      (bitmap) => this.#images.set(key, bitmap),
      () => this.#images.delete(key),
    );
    return image;
  }

  /**
   * Paints these one by one while nothing moves, since painting one may take longer than a frame.
   * @param {Sprite[]} sprites in place of those that were expected before
   */
  expect(sprites) {
    const [next, ...rest] = sprites.filter(({ key }) => !this.#images.has(key));
    clearTimeout(this.#timer);
    if (!next) return;
    this.#timer = setTimeout(() => {
      this.#getImage(next);
      this.expect(rest);
    });
  }

  /**
   * Centres a sprite on the nearest pixel.
   * @param {Sprite} art
   * @param {Point} at
   * @param {Pose} pose
   */
  draw(art, at, { scale = 1, angle = 0, opacity = 1 } = {}) {
    if (opacity < 0.01) return;

    const pen = this.#pen;
    const { margin, unit } = this.look;
    const image = this.#getImage(art);
    const [width, height] = [image.width * scale, image.height * scale];
    const [x, y] = [margin.x + at.x * unit, margin.y + at.y * unit];
    const [left, top] = [round(x - width / 2), round(y - height / 2)];
    if (angle !== 0)
      return this.paint(at, () => {
        pen.globalAlpha = opacity;
        pen.rotate(angle);
        pen.drawImage(image, -width / unit / 2, -height / unit / 2, width / unit, height / unit);
      });
    this.#strokes.push({
      key: `${art.key} ${left} ${top} ${scale} ${opacity}`,
      cells: this.#cover(left, top, width, height),
      draw() {
        if (opacity < 1) pen.globalAlpha = opacity;
        pen.drawImage(image, left, top, width, height);
        if (opacity < 1) pen.globalAlpha = 1;
      },
    });
  }

  /**
   * Paints afresh, for what is never the same twice. It may reach anywhere.
   * @param {Point} at
   * @param {Sprite["paint"]} paint
   */
  paint(at, paint) {
    const { margin, unit } = this.look;
    const [x, y] = [margin.x + at.x * unit, margin.y + at.y * unit];
    this.#strokes.push({
      key: Symbol(),
      cells: this.#cover(0, 0, Infinity, Infinity),
      draw: () => paintAt(this.#pen, this.look, x, y, paint),
    });
  }

  /**
   * A rounded line just inside a cell.
   * @param {Point} at
   * @param {Color} color
   */
  outline(at, color) {
    const width = max(2 / this.look.cell, 1 / 22);
    const art = sprite(`outline ${color}`, (pen) => {
      rounded(pen, 1 - width, 1 - width, 0.17);
      stroke(pen, color, width);
    });
    this.draw(art, at);
  }
}
