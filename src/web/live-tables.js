// The boards of all tables, for the lobby and the big screen. The host sends a move only once the
// boards at its table have shown it.

import { createBoard, findGame } from "./boards/games.js";
import { findVotes } from "./state/teams.js";
import { dressSeats } from "./views/phrases.js";

/** @typedef {import("./net/protocol.js").Table} Table */
/** @typedef {import("./net/protocol.js").View} View */
/** @typedef {{match: string, game: string, view: View}} Preview */

class LiveTable {
  element = document.createElement("div");
  /** What the board shows, which lags behind its newest preview while a move is played. */
  shown;
  #preview;
  #board;

  /**
   * @param {Preview} preview
   * @param {() => void} changed
   */
  constructor(preview, changed) {
    this.#preview = preview;
    this.shown = preview.view;
    this.#board = createBoard(preview.game, this.element, {
      passive: true,
      onShown: (shown) => {
        this.shown = shown;
        changed();
      },
    });
    this.#board.show(preview.view, false);
  }

  /** @param {Preview} preview */
  continuesWith({ match, game }) {
    return match === this.#preview.match && game === this.#preview.game;
  }

  /**
   * @param {Preview} preview
   * @param {import("./boards/board.js").SeatLook[]} seats
   */
  update(preview, seats) {
    this.#board.setSeats(seats);
    if (preview !== this.#preview)
      this.#board.show(preview.view, preview.view.last?.ms !== undefined);
    this.#preview = preview;
  }

  /** @param {import("./net/protocol.js").Votes | undefined} votes */
  showVotes(votes) {
    // This browser may know a team's votes as a member, and others can see its screen.
    this.#board.setVotes((votes?.public && votes.votes) || []);
  }

  destroy() {
    this.#board.destroy();
  }
}

export class LiveTables {
  /** @type {Map<number, LiveTable>} by table, of those on show */
  #boards = new Map();
  /** @type {Map<number, Preview>} */
  #previews = new Map();
  /** @type {boolean | null} what the host was last told; null if that may have been lost */
  #asked = false;
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    app.party.previewed.connect(({ table, match, game, view }) => {
      if (view) this.#previews.set(table, { match, game, view });
    });
  }

  /** @param {Table} table */
  of(table) {
    return this.#boards.get(table.id);
  }

  /** Whether a match is over, and its board has yet to show how. */
  get ending() {
    const { tables } = this.#app.party;
    return [...this.#boards].some(
      ([id, it]) => tables.get(id)?.state === "over" && !it.shown.result,
    );
  }

  /** @param {Table[] | null} tables those on show; null where there is no place for any */
  update(tables) {
    const { party } = this.#app;
    this.#ask(tables !== null);
    for (const id of this.#previews.keys()) if (!party.tables.has(id)) this.#previews.delete(id);

    const spare = this.#boards;
    this.#boards = new Map();
    for (const table of tables ?? []) {
      const preview = this.#previews.get(table.id);
      if (preview?.match !== table.match || !findGame(preview.game)) continue;
      let live = spare.get(table.id);
      if (live?.continuesWith(preview)) spare.delete(table.id);
      else live = new LiveTable(preview, () => this.#app.update());
      live.update(preview, dressSeats(this.#app, table));
      live.showVotes(findVotes(party, table, live.shown));
      this.#boards.set(table.id, live);
    }
    for (const live of spare.values()) live.destroy();
  }

  /** @param {boolean} wanted */
  #ask(wanted) {
    const { party, session } = this.#app;
    if (!party.connected) this.#asked = null;
    else if (this.#asked !== wanted && !session.screen && party.features.includes("previews")) {
      this.#asked = wanted;
      party.request("previews", { wanted });
    }
  }
}
