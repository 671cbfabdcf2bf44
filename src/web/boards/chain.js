// KEX's board: what a tap, a click or a key does.

import { _, format } from "../gettext.js";
import { drawChain, drawCrosshairs, listSprites } from "./chain-scene.js";
import { describeCell, findWave } from "./chain-trace.js";
import { drawCoordinates } from "./effects.js";
import { max, min } from "./paint.js";
import { NO_SQUARE, findRefusal, nameSquare } from "./view.js";

/**
 * @typedef {import("./board.js").Scene} Scene
 * @typedef {import("./view.js").View} View
 * @typedef {import("./board.js").Rendition} Rendition
 */

/** On smaller cells a finger only aims, and a second tap or a button plays. */
const SMALLEST_SURE_CELL = 32;
const FINGERS = matchMedia("(any-pointer: coarse)");

/** @implements {Rendition} */
export class ChainRendition {
  hasSides = false;
  describeCell = describeCell;
  listSprites = listSprites;
  #pressed = NO_SQUARE;
  #aim = NO_SQUARE;
  /** Whether the press that is going on began on the aim. */
  #confirming = false;
  #cell = 0;
  #board;
  #button;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    this.#button = board.frame.addButton("", () => this.activate(this.#aim));
    this.#setAim(NO_SQUARE);
  }

  /** @type {Rendition["margins"]} */
  margins = (cell, labelled) => {
    const margin = labelled ? max(17, min(cell / 3, 36)) : min(4, cell / 4);
    return { x: margin, y: margin };
  };

  /** @param {number} cell */
  needsTools(cell) {
    return FINGERS.matches && cell < SMALLEST_SURE_CELL;
  }

  /** @param {View} view */
  measure({ last }) {
    return last?.waves?.length ? (last.ms ?? 0) : 0;
  }

  /** @type {Rendition["stage"]} */
  stage = (view, ms) => {
    const { number } = findWave(view, ms);
    return [number + 1, number === 0 ? "place" : "explode"];
  };

  /** @param {Scene} scene */
  drawBackdrop({ surface, grid }) {
    this.#cell = surface.look.cell;
    drawCoordinates(surface, grid, (0.42 * surface.look.margin.x) / surface.look.unit);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const hovered = scene.grid.touched ? this.#pressed : scene.grid.pointed;
    const aim = this.#aim === NO_SQUARE ? hovered : this.#aim;
    drawChain(scene, this.#isLegal(aim) ? aim : NO_SQUARE);
    if (this.#aim !== NO_SQUARE) drawCrosshairs(scene, this.#aim);
  }

  /** @param {number} square */
  #name(square) {
    return this.#board.shown && square !== NO_SQUARE ? nameSquare(this.#board.shown, square) : "";
  }

  /** @param {number} square */
  #isLegal(square) {
    return this.#board.mayMove && this.#board.moves.includes(this.#name(square));
  }

  get #aimsFirst() {
    return this.#board.grid.touched && this.#cell < SMALLEST_SURE_CELL;
  }

  /** @param {number} square */
  #setAim(square) {
    this.#aim = square;
    this.#button.disabled = square === NO_SQUARE || !this.#isLegal(square);
    // Translators: a button; %s is a cell such as “c4”
    const label =
      square === NO_SQUARE ? _("Tap a cell to aim") : format(_("Play on %s"), this.#name(square));
    if (this.#button.textContent !== label) this.#button.textContent = label;
  }

  /**
   * @param {number} square
   * @param {boolean} secondary
   */
  press(square, secondary) {
    this.#pressed = square;
    this.#confirming = square === this.#aim;
    this.#setAim(this.#aimsFirst ? square : NO_SQUARE);
    return !secondary;
  }

  /** @param {number} square */
  drag(square) {
    if (square === this.#pressed) return;
    // As with a button, sliding off a cell takes the tap back.
    this.#pressed = NO_SQUARE;
    if (this.#aimsFirst) this.#setAim(square);
  }

  /** @param {number} square */
  release(square) {
    const tapped = square !== NO_SQUARE && square === this.#pressed;
    this.#pressed = NO_SQUARE;
    if (tapped && (this.#confirming || !this.#aimsFirst || !this.#isLegal(square)))
      this.activate(square);
  }

  /** @param {number} square */
  activate(square) {
    const board = this.#board;
    const name = this.#name(square);
    if (this.#isLegal(square)) return board.choose(name);

    const reason =
      board.shown && findRefusal(board.shown, name) === "resigned"
        ? _("%s belongs to a player who resigned: only an explosion can take it")
        : _("%s belongs to another player: play an empty cell or one of your own");
    this.#setAim(NO_SQUARE);
    board.refuse(square, format(reason, name));
  }

  interrupt() {
    this.#pressed = NO_SQUARE;
    this.#setAim(NO_SQUARE);
  }

  /** @param {number} square */
  cursor(square) {
    return this.#isLegal(square) ? "pointer" : "";
  }
}
