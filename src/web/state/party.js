// The party as this browser sees it: players and tables, and requests to the host.

import { Signal } from "./signal.js";

/** @typedef {import("../net/protocol.js").Message} Message */
/** @typedef {import("../net/protocol.js").Player} Player */
/** @typedef {import("../net/protocol.js").Table} Table */

/** @type {Message} */
const OFFLINE = { type: "error", code: "offline" };

/** @param {Player} player */
export const identify = (player) => `${player.key}/${player.index}`;

/** @param {string} name */
export const foldName = (name) => name.normalize("NFKC").toLowerCase();

/** @param {Message} message */
const deadlineOf = ({ clock_ms: ms }) => (ms === undefined ? undefined : Date.now() + ms);

export class Party {
  name = "";
  /** The id of this browser's player. */
  me = 0;
  hostKey = "";
  dedicated = false;
  /** @type {string[]} the host's */
  features = [];
  /** @type {import("./tournament.js").Tournament | null} */
  tournament = null;
  connected = false;
  stalled = false;
  /** @type {Map<number, Player>} */
  players = new Map();
  /** @type {Map<number, Table>} */
  tables = new Map();
  /** @type {Map<number, import("../net/protocol.js").Votes>} by table */
  votes = new Map();
  /** @type {Signal<{table: Table, acted: boolean}>} `acted` if by one action */
  tableChanged = new Signal();
  /** @type {Signal<Message>} */
  said = new Signal();
  /** @type {Signal<Message>} */
  previewed = new Signal();

  #send;
  #key = "";
  #tag = 0;
  /** @type {Map<number, (answer: Message) => void>} */
  #requests = new Map();
  /** What was known before a welcome, and has not been sent again. */
  #stale = { players: new Set([0]), tables: new Set([0]) };

  /** @param {(message: Message) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<Message>} `ok` or `error`, whose code is "offline" if nobody answered
   */
  request(type, fields) {
    if (!this.connected) return Promise.resolve(OFFLINE);
    const tag = ++this.#tag;
    this.#send({ type, tag, ...fields });
    return new Promise((resolve) => this.#requests.set(tag, resolve));
  }

  disconnect() {
    this.connected = this.stalled = false;
    for (const resolve of this.#requests.values()) resolve(OFFLINE);
    this.#requests.clear();
  }

  /** @param {Message} message */
  receive(message) {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "player":
        return this.#setPlayer(/** @type {Message & Player} */ (message));
      case "player-gone":
        return this.players.delete(message.id);
      case "table":
        return this.#setTable(/** @type {Message & Table} */ (message));
      case "table-gone":
        this.votes.delete(message.id);
        return this.tables.delete(message.id);
      case "action":
        return this.#act(message);
      case "votes":
        return this.votes.set(message.table, /** @type {any} */ (message));
      case "tournament":
        return this.#setTournament(message);
      case "preview":
        return this.previewed.emit(message);
      case "chat":
        return this.said.emit(message);
      case "stalled":
        return (this.stalled = message.stalled);
      case "ready":
        return this.#ready();
      case "ok":
      case "error":
        this.#requests.get(message.tag)?.(message);
        return this.#requests.delete(message.tag);
    }
  }

  /**
   * Those who share a name are numbered in the order in which they came.
   * @param {number} id
   */
  nameOf(id) {
    const name = this.players.get(id)?.name ?? "";
    const earlier = [...this.players.values()].filter((it) => it.id < id && it.name === name);
    return earlier.length > 0 ? `${name} (${earlier.length + 1})` : name;
  }

  /** By their numbers, which a later table may get again. */
  get tableList() {
    return [...this.tables.values()].sort((a, b) => a.number - b.number);
  }

  get moderating() {
    return this.players.get(this.me)?.moderator ?? false;
  }

  /** @param {Message} welcome */
  #welcome(welcome) {
    this.name = welcome.name;
    this.hostKey = welcome.host;
    this.dedicated = welcome.dedicated;
    this.features = welcome.features ?? [];
    this.#key = welcome.key;
    this.#stale = { players: new Set(this.players.keys()), tables: new Set(this.tables.keys()) };
  }

  #ready() {
    for (const id of this.#stale.players) this.players.delete(id);
    for (const id of this.#stale.tables) this.tables.delete(id);
    this.connected = true;
  }

  /** @param {Player} player */
  #setPlayer(player) {
    this.#stale.players.delete(player.id);
    this.players.set(player.id, player);
    if (player.key === this.#key) this.me = player.id;
  }

  /** @param {Message & Table} table */
  #setTable(table) {
    table.deadline = deadlineOf(table);
    this.#stale.tables.delete(table.id);
    this.tables.set(table.id, table);
    this.tableChanged.emit({ table, acted: false });
  }

  /** @param {Message} message */
  #setTournament(message) {
    const { stage, id, organiser, round, rounds, standings } = message;
    const deadline = deadlineOf(message);
    this.tournament =
      stage === "none" ? null : { stage, id, organiser, round, rounds, standings, deadline };
  }

  /** @param {Message} action */
  #act(action) {
    const table = this.tables.get(action.table);
    if (!table || action.revision <= table.revision) return;
    if (action.revision > table.revision + 1 || !action.view) {
      return this.#send({ type: "fetch", table: table.id });
    }
    table.revision = action.revision;
    table.log = `${table.log ?? ""} ${action.action}`.trim();
    table.view = action.view;
    table.deadline = deadlineOf(action);
    this.tableChanged.emit({ table, acted: true });
  }
}
