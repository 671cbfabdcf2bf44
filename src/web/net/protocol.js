// The messages of docs/protocol.md, as far as the page reads them.

export const PROTOCOL_VERSION = 1;
export const FEATURES = ["views", "tournaments", "tables", "teams"];

// As in core/kex-limits.h.
export const MAX_NAME_CHARS = 40;
export const MAX_CHAT_CHARS = 500;
// As in core/kex-level.h.
export const LEVELS = 10;

/** @typedef {{type: string} & Record<string, any>} Message */
/** @typedef {import("../boards/view.js").View} View */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} key
 * @property {number} index
 * @property {number} look
 * @property {string} name
 * @property {boolean} present
 * @property {boolean} moderator
 * @property {boolean} [browser]
 * @property {number} played
 * @property {number} wins
 * @property {number} draws
 * @property {number} points
 */

/**
 * @typedef {{kind: "open"}
 *   | {kind: "bot", id: number, number: number, strength: number, look?: number}
 *   | {kind: "player", id: number, covered: boolean, left: boolean}} Holder
 * @typedef {Holder | Team} Seat
 */

/**
 * @typedef {object} Team
 * @property {"team"} kind
 * @property {number} id
 * @property {number} number
 * @property {"turns" | "vote"} mode
 * @property {string} [name]
 * @property {Exclude<Holder, {kind: "open"}>[]} members
 * @property {number} [mover]
 */

/**
 * @typedef {object} Votes
 * @property {number} revision
 * @property {number} ply
 * @property {number} seat
 * @property {number} voted
 * @property {number} voters
 * @property {boolean} public
 * @property {{move: string, count: number, players?: number[]}[]} [votes]
 */

/**
 * @typedef {object} Table
 * @property {number} id
 * @property {number} opener
 * @property {string} game
 * @property {string} variant
 * @property {Seat[]} seats
 * @property {number[]} spectators
 * @property {number} turn_seconds
 * @property {"waiting" | "playing" | "over"} state
 * @property {string} match
 * @property {number} revision
 * @property {string} [log]
 * @property {View} [view]
 * @property {{kind: "draw" | "undo" | "resign", player: number, waiting: number[], within_team?: boolean}} [offer]
 * @property {boolean} [redo]
 * @property {number} [round] of the tournament that it belongs to
 * @property {boolean} [skipping]
 * @property {boolean} [adjudicated]
 * @property {number[]} [places]
 * @property {{matches: number, wins: number[], points: number[]}} [series]
 * @property {number} number
 * @property {boolean} hints
 * @property {boolean} [flexible]
 * @property {boolean} [auto_board]
 * @property {boolean} [paused]
 * @property {number} [challenged]
 * @property {number[]} [queue]
 * @property {{player: number, waiting: number[]}} [rematch]
 * @property {number} [deadline] not on the wire: when `clock_ms` runs out, by Date.now()
 */
