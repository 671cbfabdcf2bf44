// The squares as elements that lie over the canvas: for fingers, mice, keys and screen readers.

import { _ } from "../gettext.js";
import { max, min } from "./paint.js";
import { NO_SQUARE } from "./view.js";

/**
 * @typedef {import("./surface.js").Point} Point
 *
 * @typedef {object} Listener
 * @property {(secondary: boolean) => boolean} pressed whether to follow the pointer
 * @property {() => void} dragged
 * @property {(cancelled: boolean) => void} released
 * @property {() => void} activated by a key or a screen reader
 * @property {() => void} pointed
 */

/** A click this soon after a pointer was lifted is the same gesture. */
const CLICK_MS = 600;
/** @type {Record<string, number[] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** @type {(parent: Element, className: string, role?: string) => HTMLElement} */
export const addBox = (parent, className, role) => {
  const box = parent.appendChild(document.createElement("div"));
  box.className = className;
  if (role) box.setAttribute("role", role);
  return box;
};

export class Grid {
  width = 0;
  height = 0;
  turned = false;
  /** The square under the pointer, or under the keyboard's cursor if that moved last. */
  pointed = NO_SQUARE;
  /** @type {Point} */
  pointer = { x: 0, y: 0 };
  /** Whether a finger or a pen made the last input. */
  touched = false;
  /** @type {HTMLElement[]} in the order of the screen */
  #cells = [];
  #cursor = 0;
  /** @type {number | null} */
  #following = null;
  #liftedAt = -Infinity;
  #listener;

  /**
   * @param {Element} parent
   * @param {Listener | null} listener null if the board is only to be looked at
   */
  constructor(parent, listener) {
    const element = (this.element = addBox(parent, "board-grid", "grid"));
    this.#listener = listener;
    element.hidden = !listener;
    element.setAttribute("aria-label", _("Board"));
    element.onpointerdown = (event) => this.#press(event);
    element.onpointermove = (event) => this.#move(event);
    element.onpointerup = element.onpointercancel = (event) => this.#lift(event);
    element.onpointerleave = () => this.#point(NO_SQUARE);
    element.onclick = (event) => this.#click(event);
    element.onkeydown = (event) => this.#key(event);
    element.oncontextmenu = (event) => event.preventDefault();
    element.addEventListener("focusin", (event) => this.#takeCursor(event));
  }

  /**
   * @param {{width: number, height: number}} size
   * @param {boolean} turned
   */
  arrange({ width, height }, turned) {
    this.turned = turned;
    if (width === this.width && height === this.height) return;

    Object.assign(this, { width, height, pointed: NO_SQUARE });
    this.#cells = [];
    this.#cursor = 0;
    this.element.replaceChildren();
    for (let y = 0; y < height && this.#listener; y++) {
      const row = addBox(this.element, "board-row", "row");
      for (let x = 0; x < width; x++) {
        const cell = addBox(row, "board-cell", "gridcell");
        cell.tabIndex = x + y === 0 ? 0 : -1;
        this.#cells.push(cell);
      }
    }
  }

  /**
   * From a square to its place in the order of the screen, and back.
   * @param {number} index
   */
  #turn(index) {
    return this.turned ? this.width * this.height - 1 - index : index;
  }

  /**
   * @param {number} square
   * @returns {Point} its centre
   */
  locate(square) {
    const index = this.#turn(square);
    return { x: (index % this.width) + 0.5, y: Math.floor(index / this.width) + 0.5 };
  }

  /** @param {(square: number) => string} describe */
  label(describe) {
    this.#cells.forEach((cell, index) => {
      const label = describe(this.#turn(index));
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
    });
  }

  focus() {
    this.#cells[this.#cursor]?.focus({ preventScroll: true });
  }

  /** @param {number} square */
  #point(square) {
    if (square === this.pointed) return;
    this.pointed = square;
    this.#listener?.pointed();
  }

  /** @param {PointerEvent} event */
  #track(event) {
    const box = this.element.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * this.width;
    const y = ((event.clientY - box.top) / box.height) * this.height;
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    this.pointer = { x, y };
    this.touched = event.pointerType !== "mouse";
    this.#point(inside ? this.#turn(Math.floor(y) * this.width + Math.floor(x)) : NO_SQUARE);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!event.isPrimary || (event.button !== 0 && event.button !== 2)) return;
    this.#track(event);
    if (this.pointed === NO_SQUARE || !this.#listener?.pressed(event.button === 2)) return;
    this.#following = event.pointerId;
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    this.#track(event);
    if (event.pointerId === this.#following) this.#listener?.dragged();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#liftedAt = event.timeStamp;
    if (event.pointerId !== this.#following) return;
    this.#following = null;
    this.#track(event);
    this.#listener?.released(event.type === "pointercancel");
  }

  /**
   * Some screen readers click without a pointer.
   * @param {MouseEvent} event
   */
  #click(event) {
    if (event.timeStamp - this.#liftedAt > CLICK_MS && this.#takeCursor(event)) this.#activate();
  }

  #activate() {
    this.touched = false;
    this.#point(this.#turn(this.#cursor));
    this.#listener?.activated();
  }

  /** @param {Event} event */
  #takeCursor({ target }) {
    const index = this.#cells.findIndex((cell) => cell === target);
    if (index < 0) return false;
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cells[index].tabIndex = 0;
    this.#cursor = index;
    return true;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = STEPS[event.key];
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (step) {
      const x = max(0, min((this.#cursor % this.width) + step[0], this.width - 1));
      const y = max(0, min(Math.floor(this.#cursor / this.width) + step[1], this.height - 1));
      this.touched = false;
      this.#cells[y * this.width + x].focus();
      this.#point(this.#turn(y * this.width + x));
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) this.#activate();
    event.preventDefault();
  }
}
