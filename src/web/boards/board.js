// Shows the views of a match, and lets a person choose moves. It knows no rules and only watches:
// what it shows lags behind the match while a chain or a beam is being played. Each game has a
// rendition, which draws it and reads its input.

import { _, format } from "../gettext.js";
import { CONTRAST, DARK, Frame, HALO, TOOLS_HEIGHT, fit } from "./frame.js";
import { Grid } from "./grid.js";
import { min, parseColor, visible } from "./paint.js";
import { defaultColor } from "./palette.js";
import { Playback } from "./playback.js";
import { Surface } from "./surface.js";
import { NO_SQUARE, nameSquare, readCells, words } from "./view.js";
import { drawVotes } from "./votes.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {"place" | "explode" | "beam"} Sound
 * @typedef {{name: string, color: string, symbol?: number}} SeatLook
 * @typedef {{name: string, color: import("./paint.js").Color, symbol: number, key: string}} Seat
 *
 * @typedef {object} Options
 * @property {(move: string) => void} [onMove] a legal move was chosen. It shows at once, and the
 *   board takes no other until a newer view or takeBack()
 * @property {(view: View) => void} [onShown] a view is now on show. Seats and results follow this,
 *   so that they never give away a chain
 * @property {(sound: Sound) => void} [onSound]
 * @property {boolean} [passive] a picture that moves, without input or speech
 *
 * @typedef {object} Scene all that a frame is drawn from
 * @property {Surface} surface
 * @property {Grid} grid
 * @property {(seat: number) => Seat} seat
 * @property {View} view on show
 * @property {string[]} cells its cells
 * @property {View | null} playing whose last move is being played
 * @property {number} elapsed how long that has played
 * @property {number} settled from 0 to 1 in the moments after a move was shown
 * @property {{move: string, ms: number} | null} pending chosen, and not yet heard of
 * @property {number} own
 * @property {number} highlighted
 *
 * @typedef {object} Rendition what a game's board adds
 * @property {boolean} hasSides whether seat 2 sees it turned
 * @property {import("./frame.js").Margins} margins
 * @property {(cell: number) => boolean} needsTools
 * @property {(view: View) => number} measure how long its last move keeps a view from show
 * @property {(view: View, ms: number) => [number, Sound]} stage each new stage has its sound
 * @property {(scene: Scene) => void} drawBackdrop
 * @property {(scene: Scene) => void} draw
 * @property {(seat: Seat) => import("./surface.js").Sprite[]} listSprites that its moves may need
 * @property {(cell: string) => [string, number] | null} describeCell and its owner
 * @property {(square: number, secondary: boolean) => boolean} press whether to follow the pointer
 * @property {(square: number) => void} drag
 * @property {(square: number) => void} release
 * @property {(square: number) => void} activate
 * @property {() => void} interrupt drops whatever was begun
 * @property {(square: number) => string} cursor
 */

export const SETTLE_MS = 280;
/** Taps this close together are one impatient gesture: if the first only skipped, so do all. */
const BURST_MS = 400;
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  /** @type {string[]} of the view on show */
  cells = [];
  /** @type {string[]} */
  moves = [];
  /** @type {Seat[]} */
  #seats = [];
  /** @type {{front: Surface, back: Surface} | null} null until it is next drawn */
  #surfaces = null;
  /** @type {Scene["pending"]} */
  #pending = null;
  /** @type {import("./votes.js").Vote[]} */
  #votes = [];
  #own = 0;
  /** Whether the own seat has moves to come, in the view on show. */
  #inMatch = false;
  #active = 0;
  #highlighted = 0;
  #settling = 0;
  #stage = 0;
  #swallowedAt = -Infinity;
  #request = 0;
  /** @type {number | null} when the last frame was, while something moves */
  #clock = null;
  #ending = new AbortController();
  #observer = new ResizeObserver(() => this.#rearrange(true));
  #playback = new Playback((view) => this.#rendition.measure(view));
  #game;
  #options;
  #rendition;

  /**
   * @param {import("./games.js").Game} game
   * @param {HTMLElement} element is filled, so it needs a size of its own
   * @param {Options} options
   */
  constructor(game, element, options) {
    const { signal } = this.#ending;
    this.#game = game;
    this.#options = options;
    this.frame = new Frame(element);
    this.frame.panel.dataset.game = game.id;
    this.grid = new Grid(this.frame.panel, options.passive ? null : this.#listen());
    this.#rendition = game.render(this);
    this.#observer.observe(this.frame.root);
    for (const query of [DARK, CONTRAST])
      query.addEventListener("change", () => this.#rearrange(), { signal });
    // A hidden page gets no frames.
    document.addEventListener("visibilitychange", () => this.skip(), { signal });
    this.frame.root.addEventListener("keydown", (event) => this.#escape(event));
  }

  get shown() {
    return this.#playback.shown;
  }

  get playing() {
    return this.#playback.playing !== null;
  }

  get mayMove() {
    const idle = !this.playing && !this.#pending;
    return idle && this.moves.length > 0 && this.#active === this.shown?.turn;
  }

  /**
   * With `animate`, a later view of the same match is played after those that came before it. In
   * every other case the board jumps there.
   * @param {View} view
   * @param {boolean} animate
   */
  show(view, animate) {
    const playback = this.#playback;
    const { newest } = playback;
    const alike = newest?.width === view.width && newest.height === view.height;

    if (alike && isSame(newest, view) && (animate || !this.playing)) {
      playback.replace(view);
      this.moves = words(this.shown?.moves);
      this.#update();
    } else if (alike && animate && view.ply > newest.ply) this.#play(view);
    else {
      playback.jump(view);
      this.#pending = null;
      this.#settling = this.#stage = 0;
      if (!alike) this.#rearrange();
      this.#publish([view]);
    }
  }

  /** Ends whatever is being played. */
  skip() {
    if (this.playing) this.#advance(Infinity);
  }

  /** @param {SeatLook[]} seats */
  setSeats(seats) {
    const before = this.#seats.map((seat) => seat.key + seat.name).join();
    this.#seats = seats.map(makeSeat);
    if (before === this.#seats.map((seat) => seat.key + seat.name).join()) return;
    this.#label();
    this.#rearrange();
  }

  /**
   * Turns the board so that this seat's side is nearest, and marks its cells in a crowd.
   * @param {number} seat or 0
   */
  setOwnSeat(seat) {
    if (seat === this.#own) return;
    this.#own = seat;
    this.#checkOwnSeat();
    this.#rearrange();
    this.#label();
  }

  /**
   * Moves are taken when it is this seat's turn in the view on show.
   * @param {number} seat or 0
   */
  setActiveSeat(seat) {
    if (seat === this.#active) return;
    this.#active = seat;
    this.#update();
  }

  /** @param {number} seat whose cells stand out, or 0 */
  setHighlightedSeat(seat) {
    this.#highlighted = seat;
    this.redraw();
  }

  /** @param {import("./votes.js").Vote[]} votes on the move of the view on show */
  setVotes(votes) {
    if (JSON.stringify(votes) === JSON.stringify(this.#votes)) return;
    this.#votes = votes;
    this.redraw();
  }

  /** The move that was chosen has come to nothing. */
  takeBack() {
    this.#pending = null;
    this.#update();
  }

  /**
   * The height at which the board fills a width.
   * @param {number} width
   */
  heightFor(width) {
    if (!this.shown) return width;
    const { cell, margin } = fit({ width, height: Infinity }, this.shown, this.#rendition.margins);
    const tools = this.#needsTools(cell) ? TOOLS_HEIGHT : 0;
    return Math.ceil(cell * this.shown.height + 2 * (margin.y + HALO) + tools);
  }

  destroy() {
    cancelAnimationFrame(this.#request);
    this.#playback.waiting = [];
    this.#ending.abort();
    this.#observer.disconnect();
    this.frame.root.remove();
  }

  // What a game's rendition calls.

  /** @param {number} number */
  seat = (number) =>
    (this.#seats[number - 1] ??= makeSeat(
      { name: format(_("Player %u"), number), color: defaultColor(this.#game.id, number) },
      number - 1,
    ));

  /**
   * @param {string} move
   * @param {boolean} placed whether it is already drawn as made
   */
  choose(move, placed = false) {
    this.#pending = { move, ms: placed || REDUCED_MOTION.matches ? SETTLE_MS : 0 };
    this.#update();
    this.#options.onSound?.("place");
    this.#options.onMove?.(move);
  }

  /**
   * @param {number} square
   * @param {string} reason
   */
  refuse(square, reason) {
    this.frame.explain(reason, this.grid.locate(square), this.#surfaces?.front.look.cell ?? 0);
  }

  redraw() {
    if (!this.#ending.signal.aborted)
      this.#request ||= requestAnimationFrame((now) => this.#tick(now));
  }

  // Playing.

  /** @param {View} view */
  #play(view) {
    const pending = this.#pending;
    const foreseen = pending !== null && pending.move === view.last?.move;

    this.#pending = null;
    this.#playback.waiting.push(view);
    if (foreseen) {
      this.#playback.elapsed = min(pending.ms, view.last?.move_ms ?? 0);
      this.#stage = 1;
    }
    this.#advance(document.hidden || REDUCED_MOTION.matches ? Infinity : 0);
    if (foreseen && this.#settling > 0) this.#settling -= min(pending.ms, this.#settling);
    this.#update();
  }

  /** @param {number} ms */
  #advance(ms) {
    const finished = this.#playback.advance(ms);
    const { playing, elapsed } = this.#playback;

    for (const { view, moved } of finished) {
      if (!moved || !view.last) continue;
      if (view === this.shown) this.#sound(view, Infinity);
      this.#stage = 0;
      this.#settling = playing || ms === Infinity ? 0 : SETTLE_MS;
      if (!this.#options.passive)
        this.frame.announce(`${this.seat(view.last.seat).name}, ${this.#game.describeMove(view)}`);
    }
    if (playing) this.#sound(playing, elapsed);
    if (finished.length > 0) this.#publish(finished.map(({ view }) => view));
  }

  /**
   * @param {View} view
   * @param {number} ms
   */
  #sound(view, ms) {
    const [stage, sound] = this.#rendition.stage(view, ms);
    if (stage !== this.#stage) this.#options.onSound?.(sound);
    this.#stage = stage;
  }

  /**
   * Handlers may call back in, so they come last.
   * @param {View[]} views
   */
  #publish(views) {
    const view = views[views.length - 1];
    this.cells = readCells(view);
    this.moves = words(view.moves);
    this.#checkOwnSeat();
    this.#rendition.interrupt();
    this.frame.hideBubble();
    this.#label();
    this.#update();
    for (const each of views) this.#options.onShown?.(each);
  }

  #label() {
    const view = this.shown;
    if (!view) return;
    this.grid.label((square) => {
      const name = nameSquare(view, square);
      const content = this.#rendition.describeCell(this.cells[square]);
      // Translators: a square of the board, such as “c4, empty”
      if (!content) return format(_("%s, empty"), name);
      return `${name}, ${content[0]}, ${this.seat(content[1]).name}`;
    });
  }

  // Drawing.

  #checkOwnSeat() {
    const inMatch = Boolean(this.shown?.turn) && this.shown?.status[this.#own - 1] === "i";
    if (inMatch !== this.#inMatch) this.#rearrange();
    this.#inMatch = inMatch;
  }

  /** @param {number} cell */
  #needsTools(cell) {
    return this.#inMatch && this.#rendition.needsTools(cell);
  }

  /** @param {boolean} now a resized canvas must not show a frame late */
  #rearrange(now = false) {
    this.#surfaces = null;
    if (this.shown) this.grid.arrange(this.shown, this.#rendition.hasSides && this.#own === 2);
    if (now) this.#draw();
    else this.redraw();
  }

  /** @param {number} now */
  #tick(now) {
    const ms = now - (this.#clock ?? now);
    this.#request = 0;
    this.#settling -= min(ms, this.#settling);
    if (this.#pending) this.#pending.ms += ms;
    if (this.playing) this.#advance(ms);
    this.#draw();

    const moving =
      this.playing || this.#settling > 0 || (this.#pending?.ms ?? Infinity) < SETTLE_MS;
    this.#clock = moving ? now : null;
    if (moving) this.redraw();
  }

  #draw() {
    const view = this.shown;
    const fresh = !this.#surfaces;
    if (!view || (fresh && this.frame.room.width === 0)) return;

    const { front, back } = (this.#surfaces ??= this.#makeSurfaces(view));
    const lit = view.result?.winner ?? view.turn;
    /** @type {Scene} */
    const scene = {
      surface: front,
      grid: this.grid,
      seat: this.seat,
      view,
      cells: this.cells,
      playing: this.#playback.playing,
      elapsed: this.#playback.elapsed,
      settled: 1 - this.#settling / SETTLE_MS,
      pending: this.#pending,
      own: this.#own,
      highlighted: this.#highlighted,
    };
    if (fresh) {
      this.#rendition.drawBackdrop({ ...scene, surface: back });
      back.present();
    }
    this.frame.light(lit ? visible(this.seat(lit).color, front.look.dark) : null);
    const awaited = !this.playing && view.turn !== 0;
    this.#rendition.draw(scene);
    if (awaited) drawVotes(scene, this.#votes);
    front.present();
    if (awaited && !this.#options.passive)
      front.expect(this.#rendition.listSprites(this.seat(view.turn)));
  }

  /** @param {View} view */
  #makeSurfaces(view) {
    const { frame } = this;
    const { margins } = this.#rendition;
    const look = frame.arrange(
      view,
      margins,
      this.#needsTools(fit(frame.room, view, margins).cell),
    );
    return {
      front: new Surface(frame.canvas, look, view),
      back: new Surface(frame.backdrop, look, view),
    };
  }

  // Input.

  /** After anything that changes who may move, or what is under the pointer. */
  #update() {
    const { element, pointed } = this.grid;
    const { mayMove } = this;
    if (!mayMove) this.#rendition.interrupt();
    this.frame.root.classList.toggle("board-active", mayMove);
    element.style.cursor = mayMove && pointed !== NO_SQUARE ? this.#rendition.cursor(pointed) : "";
    this.redraw();
  }

  /** Whether a tap or key may go on to choose a move. If not, it has been dealt with. */
  #admit() {
    const now = performance.now();
    const turn = this.shown?.turn ?? 0;

    this.frame.hideBubble();
    if (this.playing || this.#pending || now - this.#swallowedAt < BURST_MS) {
      this.#swallowedAt = now;
      this.skip();
      return false;
    }
    if (turn === 0) this.refuse(this.grid.pointed, _("The match is over"));
    else if (turn !== this.#active && turn !== this.#own)
      this.refuse(this.grid.pointed, format(_("It is %s’s turn"), this.seat(turn).name));
    return this.mayMove;
  }

  /** @param {KeyboardEvent} event */
  #escape(event) {
    if (event.key !== "Escape") return;
    this.skip();
    this.#rendition.interrupt();
    this.#update();
  }

  /** @returns {import("./grid.js").Listener} */
  #listen() {
    return {
      pressed: (secondary) => {
        const follow = this.#admit() && this.#rendition.press(this.grid.pointed, secondary);
        this.#update();
        return follow;
      },
      dragged: () => {
        if (this.mayMove) this.#rendition.drag(this.grid.pointed);
        this.#update();
      },
      released: (cancelled) => {
        if (cancelled || !this.mayMove) this.#rendition.interrupt();
        else this.#rendition.release(this.grid.pointed);
        this.#update();
      },
      activated: () => {
        if (this.#admit()) this.#rendition.activate(this.grid.pointed);
        this.#update();
      },
      pointed: () => this.#update(),
    };
  }
}

/** @type {(a: View, b: View) => boolean} */
const isSame = (a, b) =>
  a.ply === b.ply && a.board === b.board && a.status === b.status && a.turn === b.turn;

/** @type {(look: SeatLook, index: number) => Seat} */
const makeSeat = ({ name, color, symbol }, index) => ({
  name,
  color: parseColor(color),
  symbol: symbol ?? index + 1,
  key: color + (symbol ?? index + 1),
});
