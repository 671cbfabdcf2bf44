// The party's chat, each table's, and the private ones.

import { foldName, identify } from "./party.js";
import { settings } from "./settings.js";
import { Signal } from "./signal.js";

/** @typedef {import("../net/protocol.js").Message} Message */
/** @typedef {"party" | "table" | "team" | "private"} Scope */

/**
 * @typedef {object} Line
 * @property {string} key
 * @property {number} time
 * @property {string} kind
 * @property {number} player
 * @property {string} name
 * @property {string} text
 * @property {boolean} mention
 */

/**
 * @typedef {object} Chat
 * @property {Scope} scope
 * @property {number} id of the table, or of the other player
 * @property {string} name the other player's, in case they are forgotten
 * @property {Line[]} lines
 * @property {number} unread
 * @property {string} draft
 */

const MAX_LINES = 200;

/**
 * @param {string} text
 * @param {string} name
 */
function mentions(text, name) {
  /** @param {string} words */
  const spaced = (words) =>
    ` ${foldName(words)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  return spaced(name).trim() !== "" && spaced(text).includes(spaced(name));
}

export class Chats {
  /** @type {Map<string, Chat>} */
  #chats = new Map();
  #party;
  #caughtUp = false;
  current = this.get("party");
  /** @type {Signal<{chat: Chat, line: Line}>} someone else has said something new */
  heard = new Signal();

  /** @param {import("./party.js").Party} party */
  constructor(party) {
    this.#party = party;
    party.said.connect((message) => this.#add(message));
  }

  /**
   * @param {Scope} scope
   * @param {number} [id]
   * @returns {Chat}
   */
  get(scope, id = 0) {
    const key = `${scope}/${id}`;
    const chat = this.#chats.get(key) ?? { scope, id, name: "", lines: [], unread: 0, draft: "" };
    this.#chats.set(key, chat);
    return chat;
  }

  /**
   * @param {number} table 0 for none
   * @param {boolean} inTeam there
   */
  list(table, inTeam) {
    const whispers = [...this.#chats.values()].filter((chat) => chat.scope === "private");
    const team = inTeam ? [this.get("team", table)] : [];
    return [this.get("party"), ...team, ...(table ? [this.get("table", table)] : []), ...whispers];
  }

  /** From now on, past lines are ones that were missed. */
  catchUp() {
    this.#caughtUp = true;
  }

  /** @param {Message} message */
  #findChat(message) {
    if (message.scope !== "private") return this.get(message.scope, message.table);
    const own = message.player === this.#party.me;
    const chat = this.get("private", own ? message.to : message.player);
    chat.name = own ? message.to_name : message.name;
    return chat;
  }

  /** @param {Message} message */
  #add(message) {
    const { time, kind, player, name, text = "" } = message;
    const speaker = this.#party.players.get(player);
    const spoken = kind === "say" || kind === "emote";
    if (spoken && speaker && settings.muted.includes(identify(speaker))) return;

    const chat = this.#findChat(message);
    // A new host counts its lines from the start, so the id alone does not tell them apart.
    const key = `${message.id}/${time}/${kind}`;
    if (chat.lines.some((line) => line.key === key)) return;
    const heard = spoken && player !== this.#party.me;
    const mention = heard && mentions(text, settings.name);
    const line = { key, time, kind, player, name, text, mention };
    chat.lines = [...chat.lines, line].slice(-MAX_LINES);
    if (!heard || (message.past && !this.#caughtUp)) return;
    chat.unread++;
    this.heard.emit({ chat, line });
  }
}
