// Where in the party the page is, and what is open over it. Views read this and call it.

import { findGame } from "./boards/games.js";
import { _, format, isolate } from "./gettext.js";
import { LiveTables } from "./live-tables.js";
import { Play } from "./play.js";
import { playSound } from "./sound.js";
import { Chats } from "./state/chats.js";
import { Colors } from "./state/colors.js";
import { keepStandings } from "./state/scoreboard.js";
import { Session } from "./state/session.js";
import { Signal } from "./state/signal.js";
import {
  canPlayNext,
  countFreeSeats,
  isAt,
  isStillIn,
  isToMove,
  listOwnTables,
  seatOf,
} from "./state/table.js";
import { canJoinAny, teamAt } from "./state/teams.js";
import { Wall } from "./state/wall.js";
import { describeRefusal } from "./views/phrases.js";

/** @typedef {import("./net/protocol.js").Table} Table */
/** @typedef {import("./views/dom.js").Child} Child */
/** @typedef {() => {title: string, body: Child[], actions?: Child[]}} Sheet */

const TOAST_MS = 4000;

export class App {
  session = new Session();
  party = this.session.party;
  chats = new Chats(this.party);
  colors = new Colors(this.party);
  liveTables = new LiveTables(this);
  wall = new Wall(this.party, () => this.update());
  /** @type {Play | null} */
  play = null;
  /** @type {Sheet | null} */
  sheet = null;
  /** Whether the chat covers the page, on a screen too small for both. */
  chatOpen = false;
  toastText = "";
  changed = new Signal();

  #tableId = 0;
  #arrived = false;
  #wasInside = false;
  #updateDue = false;
  #toastTimer = 0;
  /** @type {string | undefined} the tournament's, as last seen */
  #stage;
  /** @type {Map<number, string>} the match at each table that this player was last taken to */
  #visited = new Map();

  constructor() {
    this.session.changed.connect(() => this.update());
    this.session.entered.connect(({ first }) => this.#arrive(first));
    this.party.tableChanged.connect(({ table, acted }) => this.#follow(table, acted));
    this.chats.heard.connect(({ chat, line }) => this.#hear(chat, line));
  }

  /** The table on show; none in the lobby. */
  get table() {
    const table = this.party.tables.get(this.#tableId);
    return table && isAt(table, this.party.me) ? table : undefined;
  }

  /** The chats that can be read there. */
  get chatList() {
    const { table } = this;
    const inTeam = Boolean(table && teamAt(table, seatOf(table, this.party.me)));
    return this.chats.list(table?.id ?? 0, inTeam);
  }

  /** A table that is not on show, where this player is to move or to answer. */
  get waitingTable() {
    const { me, tables } = this.party;
    return [...tables.values()].find(
      (it) => it !== this.table && (isToMove(it, me) || it.offer?.waiting.includes(me)),
    );
  }

  /** Call after any change; all that happen in one event are handled together. */
  update() {
    if (this.#updateDue) return;
    this.#updateDue = true;
    queueMicrotask(() => {
      this.#updateDue = false;
      this.#settle();
      this.changed.emit();
    });
  }

  /** @param {number} id 0 for the lobby */
  showTable(id) {
    this.#tableId = id;
    this.chatOpen = false;
    this.update();
  }

  /** @param {Sheet | null} sheet */
  showSheet(sheet) {
    this.sheet = sheet;
    this.update();
  }

  /** @param {import("./state/chats.js").Chat | null} chat null to close it */
  showChat(chat) {
    this.chats.current = chat ?? this.chats.current;
    this.chatOpen = chat !== null;
    this.update();
  }

  /** @param {string} text */
  toast(text) {
    this.toastText = text;
    clearTimeout(this.#toastTimer);
    if (text) this.#toastTimer = setTimeout(() => this.toast(""), TOAST_MS);
    this.update();
  }

  /**
   * Makes a request, and says why if it fails.
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<import("./net/protocol.js").Message | null>} the `ok`
   */
  async ask(type, fields) {
    const answer = await this.party.request(type, fields);
    if (answer.type === "ok") return answer;
    this.toast(describeRefusal(answer));
    return null;
  }

  /**
   * Goes to a table, and leaves the others unless a match there needs this player.
   * @param {"sit" | "watch" | "open" | "challenge" | "play-next"} type
   * @param {{table?: number} & Record<string, unknown>} fields
   */
  async enter(type, fields) {
    const answer = await this.ask(type, fields);
    if (!answer) return false;
    const id = fields.table ?? answer.table;
    this.showTable(id);
    for (const other of listOwnTables(this.party)) {
      const needed = isStillIn(other, seatOf(other, this.party.me));
      if (other.id !== id && !needed) this.party.request("leave", { table: other.id });
    }
    return true;
  }

  /** @param {boolean} first */
  async #arrive(first) {
    this.chats.catchUp();
    if (this.#arrived || this.session.screen) return;
    this.#arrived = true;
    const [own] = listOwnTables(this.party);
    this.showTable(own?.id ?? 0);
    // Strangers on a server choose their table themselves.
    if (own || !first || this.party.dedicated || this.party.tables.size !== 1) return;
    const [only] = this.party.tables.values();
    const seated =
      (countFreeSeats(only) > 0 || canJoinAny(only, this.party.me)) &&
      (await this.enter("sit", { table: only.id }));
    const next = only.flexible && canPlayNext(only, this.party.me);
    if (!seated) this.enter(next ? "play-next" : "watch", { table: only.id });
  }

  /**
   * @param {Table} table
   * @param {boolean} acted
   */
  #follow(table, acted) {
    if (this.play?.table.match === table.match) this.play.follow(table, acted);
    if (table.round) return this.#followRound(table);
    // A match that starts with this player in it is what they came for.
    const playing = isAt(table, this.party.me) && isStillIn(table, seatOf(table, this.party.me));
    if (!playing || this.#visited.get(table.id) === table.match) return;
    this.#visited.set(table.id, table.match);
    if (!this.play?.ownSeat || this.play.shown.result) this.#tableId = table.id;
  }

  /**
   * The host has seated this player, or brought them to watch the final.
   * @param {Table} table
   */
  #followRound(table) {
    if (!isAt(table, this.party.me) || this.#visited.has(table.id)) return;
    this.#visited.set(table.id, table.match);
    this.sheet = null;
    this.showTable(table.id);
  }

  #settleResults() {
    const stage = this.party.tournament?.stage;
    if (stage === "over" && this.#stage && this.#stage !== stage) playSound("win");
    this.#stage = stage;
    keepStandings(this.party);
  }

  /**
   * @param {import("./state/chats.js").Chat} chat
   * @param {import("./state/chats.js").Line} line
   */
  #hear(chat, line) {
    if (chat === this.chats.current) return;
    const name = isolate(line.name);
    if (chat.scope === "private") this.toast(format(_("Private message from %s"), name));
    else if (line.mention) this.toast(format(_("%s mentioned you"), name));
  }

  #settle() {
    const inside = this.session.phase === "inside";
    const table = inside ? this.table : undefined;
    if (!inside && this.#wasInside) this.sheet = null;
    this.#wasInside = inside;
    this.colors.update(table);
    this.#settlePlay(table);
    const listed = this.session.screen ? this.wall.tables : this.party.tableList;
    this.liveTables.update(inside && !table ? listed : null);
    if (this.party.connected) this.#settleResults();

    const chats = this.chatList;
    if (!chats.includes(this.chats.current)) this.chats.current = chats[0];
    this.chats.current.unread = 0;
    // Moving loads the page anew, which must not cost anything that only this one holds.
    const busy = this.play?.pending || this.sheet || chats.some((chat) => chat.draft);
    if (this.session.hostMoved && !busy) this.session.followHost();
  }

  /** @param {Table | undefined} table */
  #settlePlay(table) {
    const view = table && table.state !== "waiting" && findGame(table.game) && table.view;
    if (this.play && !(view && this.play.table.match === table.match)) {
      this.play.board.destroy();
      this.play = null;
    }
    if (view) this.play ??= new Play(this, table, view);
    this.play?.update();
  }
}
