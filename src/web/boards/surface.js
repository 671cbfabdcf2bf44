// A canvas that draws from sprites: art that is painted once for each size and look, and copied
// from then on. Places are in cells from the grid's top left corner, as it lies on the screen.

import { apart, getPen, max, round, rounded, stroke } from "./paint.js";

/**
 * @typedef {import("./paint.js").Pen} Pen
 * @typedef {import("./paint.js").Color} Color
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
  /** @type {Map<string, HTMLCanvasElement>} */
  #images = new Map();
  #pen;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Look} look
   * @param {{width: number, height: number}} grid
   */
  constructor(canvas, look, grid) {
    canvas.width = grid.width * look.unit + 2 * look.margin.x;
    canvas.height = grid.height * look.unit + 2 * look.margin.y;
    this.#pen = getPen(canvas);
    this.look = look;
  }

  clear() {
    this.#pen.clearRect(0, 0, this.#pen.canvas.width, this.#pen.canvas.height);
    if (this.#images.size > MAX_SPRITES) this.#images.clear();
  }

  /** @param {Sprite} sprite */
  #getImage({ key, paint, width, height }) {
    let image = this.#images.get(key);
    if (image) return image;

    image = document.createElement("canvas");
    image.width = max(1, round(width * this.look.unit));
    image.height = max(1, round(height * this.look.unit));
    paintAt(getPen(image), this.look, image.width / 2, image.height / 2, paint);
    this.#images.set(key, image);
    return image;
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
    const image = this.#getImage(art);
    const [width, height] = [image.width * scale, image.height * scale];
    const x = this.look.margin.x + at.x * this.look.unit;
    const y = this.look.margin.y + at.y * this.look.unit;
    pen.globalAlpha = opacity;
    if (angle === 0)
      pen.drawImage(image, round(x - width / 2), round(y - height / 2), width, height);
    else
      apart(pen, () => {
        pen.translate(x, y);
        pen.rotate(angle);
        pen.drawImage(image, -width / 2, -height / 2, width, height);
      });
    pen.globalAlpha = 1;
  }

  /**
   * Paints afresh, for what is never the same twice.
   * @param {Point} at
   * @param {Sprite["paint"]} paint
   */
  paint(at, paint) {
    const { margin, unit } = this.look;
    paintAt(this.#pen, this.look, margin.x + at.x * unit, margin.y + at.y * unit, paint);
  }

  /**
   * A rounded line just inside a cell.
   * @param {Point} at
   * @param {Color} color
   */
  outline(at, color) {
    const width = max(2 / this.look.cell, 1 / 22);
    this.paint(at, (pen) => {
      rounded(pen, 1 - width, 1 - width, 0.17);
      stroke(pen, color, width);
    });
  }
}
