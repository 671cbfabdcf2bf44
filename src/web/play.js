// The match on show: it feeds the board, and carries the board's moves to the host.

import { createBoard, findGame } from "./boards/games.js";
import { _, format } from "./gettext.js";
import { playSound } from "./sound.js";
import { isCovered, isStillIn, seatOf } from "./state/table.js";
import { actsFor, findVotes, teamAt } from "./state/teams.js";
import { describeRefusal, dressSeats, nameSeat } from "./views/phrases.js";

/** @typedef {import("./net/protocol.js").Table} Table */
/** @typedef {import("./net/protocol.js").View} View */

/** Most moves are confirmed sooner, and a word about each would only flicker. */
const LATE_MS = 400;

export class Play {
  element = document.createElement("div");
  /** @type {{move: string, revision: number, ply: number, sent: boolean, late?: true} | null} */
  pending = null;
  /** What the board shows, which lags behind the table. Views follow this, to give nothing away. */
  shown;
  table;
  board;
  /** @type {Map<number, {seat: number, text?: string}>} by ply */
  seenMoves = new Map();
  #app;
  /** @type {ReturnType<typeof dressSeats>} */
  #looks = [];

  /**
   * @param {import("./app.js").App} app
   * @param {Table} table
   * @param {View} view
   */
  constructor(app, table, view) {
    this.#app = app;
    this.table = { ...table };
    this.shown = view;
    this.board = createBoard(table.game, this.element, {
      onMove: (move) => this.#choose(move),
      onSound: playSound,
      onShown: (shown) => {
        this.shown = shown;
        app.update();
      },
    });
    this.update();
    this.board.show(view, false);
  }

  get ownSeat() {
    return seatOf(this.table, this.#app.party.me);
  }

  get ownTurn() {
    const seat = this.ownSeat;
    const current = this.shown === this.table.view && !this.pending;
    const acts = actsFor(this.table, seat, this.#app.party.me);
    return current && acts && seat > 0 && this.shown.turn === seat && !isCovered(this.table, seat);
  }

  get votes() {
    return findVotes(this.#app.party, this.table, this.shown);
  }

  /** @param {number} seat */
  name = (seat) => nameSeat(this.#app.party, this.table, seat);

  /** @param {number} seat */
  look = (seat) => this.#looks[seat - 1];

  /**
   * @param {Table} table of the same match
   * @param {boolean} acted
   */
  follow(table, acted) {
    const known = table.revision === this.table.revision;
    this.table = { ...table, view: known ? this.table.view : table.view };
    if (!table.view) return;
    // Who joins the team that is to move gets the same view again, now with its moves.
    if (known) return this.board.show(Object.assign(this.table.view ?? {}, table.view), true);
    this.#settle();
    const { last } = table.view;
    const text = last && findGame(table.game)?.describeMove(table.view);
    if (last) this.seenMoves.set(last.ply, { seat: last.seat, text });
    this.board.show(table.view, acted && !table.skipping);
  }

  update() {
    this.#looks = dressSeats(this.#app, this.table);
    const { me } = this.#app.party;
    const active =
      actsFor(this.table, this.ownSeat, me) &&
      isStillIn(this.table, this.ownSeat) &&
      !this.table.paused
        ? this.ownSeat
        : 0;
    this.board.setSeats(this.#looks);
    this.board.setOwnSeat(this.ownSeat);
    this.board.setActiveSeat(active);
    const votes = this.votes?.votes ?? [];
    this.board.setVotes(votes.map((it) => ({ ...it, own: it.players?.includes(me) })));
    if (this.#app.party.connected) this.#send();
  }

  /** @param {string} move */
  async #vote(move) {
    await this.#app.ask("move", { table: this.table.id, revision: this.table.revision, move });
    this.board.takeBack();
  }

  /** @param {string} move */
  #choose(move) {
    if (teamAt(this.table, this.ownSeat)?.mode === "vote") return void this.#vote(move);
    this.pending = { move, revision: this.table.revision, ply: this.shown.ply, sent: false };
    const { pending } = this;
    setTimeout(() => {
      pending.late = true;
      if (pending === this.pending) this.#app.update();
    }, LATE_MS);
    this.#send();
    this.#app.update();
  }

  /** A move is played once or not at all, so one without an answer is simply sent again. */
  async #send() {
    const { pending } = this;
    if (!pending || pending.sent) return;
    pending.sent = true;
    const { move, revision } = pending;
    const answer = await this.#app.party.request("move", { table: this.table.id, revision, move });
    if (answer.code === "offline") pending.sent = false;
    else if (answer.type === "error" && pending === this.pending) {
      this.pending = null;
      this.board.takeBack();
      this.#app.toast(describeRefusal(answer));
    }
  }

  /** The match has gone on, with the pending move or without it. */
  #settle() {
    if (!this.pending) return;
    const { move, ply } = this.pending;
    this.pending = null;
    if (this.table.log?.split(" ")[ply] === move) return;
    this.board.takeBack();
    this.#app.toast(format(_("Your move %s did not arrive"), move));
  }
}
