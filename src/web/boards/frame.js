// The elements of a board, and how they share the room that the page gives them.

import { addBox } from "./grid.js";
import { WHITE, css, max, min, rgb, round } from "./paint.js";

/**
 * @typedef {import("./surface.js").Look} Look
 * @typedef {import("./surface.js").Point} Point
 * @typedef {{width: number, height: number}} Size
 * @typedef {(cell: number, labelled: boolean) => Point} Margins in CSS pixels
 */

/** The strip of buttons with its gap, when it is below the board and when it is beside it. */
export const TOOLS_HEIGHT = 52;
const TOOLS_WIDTH = 84;
/** Room for the light of the rim. */
export const HALO = 3;
/** Below this, the room is better spent on the cells than on their names. */
const SMALLEST_LABELLED_CELL = 40;
const MAX_CELL = 260;
const BUBBLE_MS = 4000;

export const DARK = matchMedia("(prefers-color-scheme: dark)");
export const CONTRAST = matchMedia("(prefers-contrast: more)");

/** @type {(room: Size, grid: Size, margins: Margins, labelled?: boolean) => {cell: number, margin: Point, labelled: boolean}} */
export const fit = (room, grid, margins, labelled = true) => {
  const pixel = 1 / devicePixelRatio;
  let cell = Math.floor(min(room.width / grid.width, room.height / grid.height, MAX_CELL));
  for (; cell > 2; cell -= pixel) {
    const { x, y } = margins(cell, labelled);
    if (cell * grid.width + 2 * (x + HALO) > room.width) continue;
    if (cell * grid.height + 2 * (y + HALO) <= room.height) break;
  }
  if (labelled && cell < SMALLEST_LABELLED_CELL) return fit(room, grid, margins, false);
  return { cell: max(cell, 2), margin: margins(cell, labelled), labelled };
};

export class Frame {
  #bubbleTimer = 0;
  #rim = "";

  /** @param {HTMLElement} parent */
  constructor(parent) {
    parent.classList.add("board-room");
    this.root = addBox(parent, "board-layout");
    this.panel = addBox(this.root, "board-panel");
    this.backdrop = this.panel.appendChild(document.createElement("canvas"));
    this.canvas = this.panel.appendChild(document.createElement("canvas"));
    this.bubble = addBox(this.panel, "board-bubble");
    this.tools = addBox(this.root, "board-tools");
    this.voice = addBox(this.root, "board-voice", "log");
    this.bubble.hidden = this.tools.hidden = true;
    for (const element of [this.backdrop, this.canvas, this.bubble])
      element.setAttribute("aria-hidden", "true");
  }

  /** @returns {Size} */
  get room() {
    return { width: this.root.clientWidth, height: this.root.clientHeight };
  }

  /**
   * Makes the board as large as it can be, with its buttons wherever they cost least.
   * @param {Size} grid
   * @param {Margins} margins
   * @param {boolean} withTools
   * @returns {Look}
   */
  arrange(grid, margins, withTools) {
    const { width, height } = this.room;
    const below = fit({ width, height: height - (withTools ? TOOLS_HEIGHT : 0) }, grid, margins);
    const beside = fit({ width: width - TOOLS_WIDTH, height }, grid, margins);
    const sideways = withTools && beside.cell > below.cell;
    const best = sideways ? beside : below;
    const ratio = devicePixelRatio;
    const unit = round(best.cell * ratio);
    const margin = { x: round(best.margin.x * ratio), y: round(best.margin.y * ratio) };

    this.tools.hidden = !withTools;
    this.root.classList.toggle("board-sideways", sideways);
    const lengths = {
      cell: unit,
      x: margin.x,
      y: margin.y,
      width: unit * grid.width,
      height: unit * grid.height,
    };
    for (const [name, pixels] of Object.entries(lengths))
      this.root.style.setProperty(`--board-${name}`, `${pixels / ratio}px`);
    return {
      dark: DARK.matches,
      contrast: CONTRAST.matches,
      ink: DARK.matches ? WHITE : rgb(0x1c2240),
      cell: unit / ratio,
      labelled: best.labelled,
      unit,
      margin,
    };
  }

  /** @param {import("./paint.js").Color | null} color */
  light(color) {
    const rim = color ? css(color) : "";
    if (rim === this.#rim) return;
    this.#rim = rim;
    this.panel.classList.toggle("board-lit", color !== null);
    this.panel.style.setProperty("--board-rim", rim);
  }

  /**
   * @param {string} label
   * @param {() => void} act
   * @param {string} [icon] the path of a line drawing on a grid of 24
   */
  addButton(label, act, icon) {
    const button = this.tools.appendChild(document.createElement("button"));
    button.type = "button";
    button.onclick = act;
    if (!icon) {
      button.className = "board-confirm";
      button.textContent = label;
      return button;
    }
    const svg = button.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", icon);
    button.title = label;
    button.setAttribute("aria-label", label);
    return button;
  }

  /**
   * Has screen readers say it.
   * @param {string} text
   */
  announce(text) {
    addBox(this.voice, "").textContent = text;
    if (this.voice.childElementCount > 8) this.voice.firstElementChild?.remove();
  }

  /**
   * Says it beside a square, on the side that the hand does not cover if there is room.
   * @param {string} text
   * @param {Point} at in cells
   * @param {number} cell
   */
  explain(text, at, cell) {
    const { bubble, panel } = this;
    const margin = parseFloat(this.root.style.getPropertyValue("--board-x"));
    this.hideBubble();
    bubble.textContent = text;
    bubble.hidden = false;
    const left = min(
      margin + at.x * cell - bubble.offsetWidth / 2,
      panel.clientWidth - bubble.offsetWidth - 4,
    );
    const above = (at.y - 0.6) * cell - bubble.offsetHeight;
    bubble.style.translate = `${max(4, left)}px ${above > 0 ? above : (at.y + 0.7) * cell}px`;
    this.#bubbleTimer = setTimeout(() => this.hideBubble(), BUBBLE_MS);
    this.announce(text);
  }

  hideBubble() {
    clearTimeout(this.#bubbleTimer);
    this.bubble.hidden = true;
  }
}
