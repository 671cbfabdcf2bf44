// Laser Battle's board: picking up a piece, aiming it, and firing. A mouse or the keyboard shows a
// move's beam before it is made; a finger cannot hover, so its moves wait for Fire.

import { _, format } from "../gettext.js";
import { distance } from "./laser-light.js";
import { drawLaser, drawSky, listSprites } from "./laser-scene.js";
import { describe, describeCell, endOf, explain, findMove, kindOf, seatOf } from "./laser-words.js";
import { max, min } from "./paint.js";
import { EMPTY, NO_SQUARE, nameSquare } from "./view.js";

/**
 * @typedef {import("./board.js").Scene} Scene
 * @typedef {import("./board.js").Rendition} Rendition
 * @typedef {import("./view.js").View} View
 * @typedef {import("./laser-words.js").Move} Move
 */

/** How far, in squares, a press may wander and still be a tap. */
const DRAG_THRESHOLD = 0.35;
/** A touchpad sends a stream of events for one flick. */
const WHEEL_GAP_MS = 120;
const ICONS = {
  anticlockwise: "M5 4v5h5M5.5 9a7.5 7.5 0 1 1-.5 5",
  clockwise: "M19 4v5h-5M18.5 9a7.5 7.5 0 1 0 .5 5",
  split: "M3 12h9v9H3zM12 8V3h9v9h-5",
};

/** @implements {Rendition} */
export class LaserRendition {
  hasSides = true;
  describeCell = describeCell;
  drawBackdrop = drawSky;
  listSprites = listSprites;
  /** @type {import("./laser-scene.js").Hand | null} */
  #hand = null;
  /** @type {(import("./laser-scene.js").Ghost & {ply: number}) | null} */
  #ghost = null;
  /** Where the press that is going on began, and whether it picked the piece up. */
  #press = { at: { x: 0, y: 0 }, square: NO_SQUARE, picked: false };
  #scrolledAt = -Infinity;
  #board;
  #buttons;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    const { frame } = board;
    this.#board = board;
    this.#buttons = {
      anticlockwise: frame.addButton(
        _("Rotate Anticlockwise"),
        () => this.#turn(-1),
        ICONS.anticlockwise,
      ),
      clockwise: frame.addButton(_("Rotate Clockwise"), () => this.#turn(1), ICONS.clockwise),
      split: frame.addButton(_("Split"), () => this.#split(), ICONS.split),
      fire: frame.addButton(_("Fire"), () => this.#fire()),
    };
    frame.root.addEventListener("keydown", (event) => this.#key(event));
    frame.panel.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    this.#showHand();
  }

  /** @type {Rendition["margins"]} */
  margins = (cell, labelled) => ({ x: labelled ? 0.6 * cell : min(4, cell / 4), y: 0.6 * cell });

  needsTools() {
    return true;
  }

  /** @param {View} view */
  measure(view) {
    return view.last?.ms ?? 0;
  }

  /** @type {Rendition["stage"]} */
  stage = ({ last }, ms) => {
    const { move_ms: fired = 0, beam_ms: travel = 0, beam } = last ?? {};
    if (ms < fired) return [1, "place"];
    return ms >= fired + travel && beam?.hit ? [3, "explode"] : [2, "beam"];
  };

  /** @param {Scene} scene */
  draw(scene) {
    const { view, grid, cells } = scene;
    const { beam, ply = 0 } = view.last ?? {};
    const hovers =
      this.#board.mayMove && !this.#hand && !grid.touched && this.#isMine(grid.pointed);

    if (beam?.hit && cells[endOf(view, beam)] === EMPTY)
      this.#ghost = { square: endOf(view, beam), piece: beam.hit, ply };
    else if (this.#ghost && this.#ghost.ply > ply) this.#ghost = null;
    drawLaser(scene, {
      hand: this.#hand,
      options:
        this.#hand?.turns === 0 ? cells.flatMap((_cell, to) => this.#findStep(to) ?? []) : [],
      hovered: hovers ? grid.pointed : NO_SQUARE,
      ghost: this.#ghost,
    });
  }

  /** Input comes only while a view is on show. */
  get #view() {
    return /** @type {View} */ (this.#board.shown);
  }

  /** @param {number} square */
  #isMine(square) {
    return square !== NO_SQUARE && seatOf(this.#board.cells[square]) === this.#view.turn;
  }

  /** @param {string} ending of a move of the piece in the hand */
  #find(ending) {
    if (!this.#hand) return null;
    return findMove(
      this.#view,
      this.#board.moves,
      nameSquare(this.#view, this.#hand.from) + ending,
    );
  }

  /** @param {number} to */
  #endStep(to) {
    return nameSquare(this.#view, to) + (this.#hand?.split ? "s" : "");
  }

  /** @param {number} to */
  #findStep(to) {
    return this.#find(this.#endStep(to));
  }

  #showHand() {
    const hand = this.#hand;
    const { anticlockwise, clockwise, split, fire } = this.#buttons;
    const fatal = hand?.staged?.beam?.fatal ?? false;
    const focused = document.activeElement;

    anticlockwise.disabled = clockwise.disabled = !this.#find("+");
    split.disabled = !hand || kindOf(this.#board.cells[hand.from]) !== "W";
    split.setAttribute("aria-pressed", String(hand?.split ?? false));
    fire.disabled = !hand?.staged;
    fire.classList.toggle("board-danger", fatal);
    fire.textContent = fatal ? _("Fire Anyway") : _("Fire");
    if (Object.values(this.#buttons).some((button) => button === focused && button.disabled))
      this.#board.grid.focus();
    this.#board.redraw();
  }

  /**
   * @param {number} from
   * @param {boolean} half
   */
  #pickUp(from, half = false) {
    const piece = this.#board.cells[from];
    this.#hand = {
      from,
      split: half && kindOf(piece) === "W",
      turns: 0,
      dragging: false,
      staged: null,
    };
    this.#board.frame.announce(format(_("Holding %s"), describeCell(piece)?.[0] ?? ""));
    this.#showHand();
  }

  /** @param {Move | null} move */
  #stage(move) {
    const board = this.#board;
    if (!this.#hand) return;

    Object.assign(this.#hand, { staged: move, dragging: false });
    board.frame.hideBubble();
    this.#showHand();
    if (move?.beam?.fatal)
      board.refuse(
        endOf(this.#view, move.beam),
        _("After this move your laser hits your base station, and you lose."),
      );
    else if (move) board.frame.announce(describe(this.#view, board.cells[move.from], move));
  }

  #fire() {
    if (this.#hand?.staged) this.#board.choose(this.#hand.staged.text, true);
  }

  /** @param {number} way 1 for clockwise, or -1 */
  #turn(way) {
    const hand = this.#hand;
    if (!hand || !this.#find("+")) return false;

    hand.turns = max(-1, min(hand.turns + way, 1));
    // An alien mirror has one rotation, written as clockwise.
    this.#stage(hand.turns === 0 ? null : (hand.turns < 0 && this.#find("-")) || this.#find("+"));
    if (hand.turns === 0) this.#board.frame.announce(_("Not rotated"));
    return true;
  }

  #split() {
    if (!this.#hand || this.#buttons.split.disabled) return;
    this.#hand.split = !this.#hand.split;
    this.#stage(null);
    this.#board.frame.announce(
      this.#hand.split ? _("Moving one half") : _("Moving the whole shield"),
    );
  }

  /** @param {number} square */
  #putDown(square) {
    const [board, hand] = [this.#board, this.#hand];
    if (!hand) return;
    if (square === NO_SQUARE || (square === hand.from && (hand.turns === 0 || board.grid.touched)))
      return this.interrupt();

    const move = hand.turns === 0 ? this.#findStep(square) : square === hand.from && hand.staged;
    if (move) {
      const seen = move.text === hand.staged?.text;
      // Only its own button fires a move that loses at once.
      if (move.beam?.fatal || (board.grid.touched && !seen)) this.#stage(move);
      else board.choose(move.text, seen || hand.dragging);
    } else if (!hand.dragging && this.#isMine(square)) this.#pickUp(square);
    else {
      const text = nameSquare(this.#view, hand.from) + this.#endStep(square);
      if (hand.dragging) this.interrupt();
      board.refuse(
        square,
        hand.turns ? _("A turn is a move or a rotation, never both") : explain(this.#view, text),
      );
    }
  }

  /** @param {number} square */
  activate(square) {
    if (this.#hand) this.#putDown(square);
    else if (this.#isMine(square)) this.#pickUp(square);
    else if (this.#board.cells[square] === EMPTY)
      this.#board.refuse(square, _("Pick up one of your pieces first"));
    else this.#board.refuse(square, _("That piece belongs to the other side"));
  }

  /**
   * @param {number} square
   * @param {boolean} secondary
   */
  press(square, secondary) {
    const hand = this.#hand;
    const another =
      !hand || secondary || (square !== hand.from && (hand.turns !== 0 || !this.#findStep(square)));
    this.#press = { at: this.#board.grid.pointer, square, picked: another && this.#isMine(square) };
    if (this.#press.picked) this.#pickUp(square, secondary);
    else if (!hand) this.activate(square);
    return this.#hand !== null;
  }

  drag() {
    const hand = this.#hand;
    if (hand?.from !== this.#press.square || hand.dragging || hand.turns !== 0) return;
    if (distance(this.#press.at, this.#board.grid.pointer) < DRAG_THRESHOLD) return;
    this.#stage(null);
    hand.dragging = true;
  }

  /** @param {number} square */
  release(square) {
    const hand = this.#hand;
    if (!hand) return;
    // A piece that was turned in the hand has gone back to its own square.
    if (this.#press.picked && hand.turns !== 0) this.#putDown(hand.from);
    else if (this.#press.picked && (square === hand.from || !hand.dragging)) hand.dragging = false;
    else this.#putDown(square);
  }

  interrupt() {
    if (!this.#hand) return;
    this.#hand = null;
    this.#showHand();
  }

  /** @param {number} square */
  cursor(square) {
    return this.#hand?.dragging ? "grabbing" : this.#isMine(square) ? "grab" : "";
  }

  /**
   * Letters go by their place on the keyboard too, for layouts that lack them.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    if (!this.#hand || event.ctrlKey || event.altKey || event.metaKey) return;
    const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (code === "KeyR") this.#turn(event.shiftKey ? -1 : 1);
    else if (code === "KeyS") this.#split();
    else return;
    event.preventDefault();
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    if (event.deltaY === 0 || !this.#find("+")) return;
    if (event.timeStamp - this.#scrolledAt > WHEEL_GAP_MS) this.#turn(Math.sign(event.deltaY));
    this.#scrolledAt = event.timeStamp;
    event.preventDefault();
  }
}
