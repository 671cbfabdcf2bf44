// What a table means for one player. The host still decides.

import { findGame } from "../boards/games.js";
import { identify } from "./party.js";
import { settings } from "./settings.js";
import { actsFor, findHolder, listTeams } from "./teams.js";

/** @typedef {import("../net/protocol.js").Table} Table */
/** @typedef {import("./party.js").Party} Party */

/**
 * @param {Table} table
 * @param {number} player
 * @returns {number} 0 for none
 */
export function seatOf(table, player) {
  /** @param {import("../net/protocol.js").Seat} seat @returns {boolean} */
  const holds = (seat) =>
    seat.kind === "team" ? seat.members.some(holds) : seat.kind === "player" && seat.id === player;
  return table.seats.findIndex(holds) + 1;
}

/**
 * @param {Table} table
 * @param {number} player
 */
export function isAt(table, player) {
  return findHolder(table, player)?.left === false || table.spectators.includes(player);
}

/** @param {Table} table */
export function countFreeSeats(table) {
  return table.state === "waiting" ? table.seats.filter((seat) => seat.kind === "open").length : 0;
}

/**
 * @param {Table} table
 * @param {Party} party
 */
export function isRunBy(table, party) {
  return !table.round && (table.opener === party.me || party.moderating);
}

/**
 * @param {Table} table
 * @param {number} number of a seat, or 0
 */
export function isStillIn(table, number) {
  return table.state === "playing" && number > 0 && table.view?.status[number - 1] === "i";
}

/**
 * @param {Table} table
 * @param {number} number of a seat, or 0
 */
export function isCovered(table, number) {
  const seat = table.seats[number - 1];
  return seat?.kind === "player" && seat.covered;
}

/**
 * @param {Table} table
 * @param {number} number of a seat, or 0
 * @param {Party} party
 */
export function isAway(table, number, party) {
  const seat = table.seats[number - 1];
  return seat?.kind === "player" && (seat.left || !party.players.get(seat.id)?.present);
}

/**
 * Whether this browser may hand someone else's seat to a bot.
 * @param {Table} table
 * @param {number} number
 * @param {Party} party
 */
export function canCover(table, number, party) {
  const own = seatOf(table, party.me);
  if (!isStillIn(table, number) || isCovered(table, number) || number === own) return false;
  if (table.seats[number - 1].kind !== "player") return false;
  return isRunBy(table, party) || (own > 0 && isAway(table, number, party));
}

/**
 * @param {Table} table
 * @param {number} player
 */
export function isToMove(table, player) {
  const seat = seatOf(table, player);
  const playing = isAt(table, player) && isStillIn(table, seat) && !isCovered(table, seat);
  return playing && !table.paused && actsFor(table, seat, player) && table.view?.turn === seat;
}

/**
 * The tables that a player is at, the one that needs them most first.
 * @param {Party} party
 */
export function listOwnTables(party) {
  /** @param {Table} table */
  const rank = (table) =>
    seatOf(table, party.me) ? ["over", "waiting", "playing"].indexOf(table.state) : -1;
  return [...party.tables.values()]
    .filter((table) => isAt(table, party.me))
    .sort((a, b) => rank(b) - rank(a) || b.id - a.id);
}

/**
 * Here, and neither seated nor watching at a table whose match has yet to end.
 * @param {import("../net/protocol.js").Player} player
 * @param {Party} party
 */
export function isIdle({ id, present }, { tables }) {
  return present && ![...tables.values()].some((it) => it.state !== "over" && isAt(it, id));
}

/**
 * Whether a waiting table needs no more bots to start.
 * @param {Table} table
 */
export function isComplete(table) {
  const free = countFreeSeats(table);
  return free === 0 || Boolean(table.flexible && table.seats.length - free >= 2);
}

/**
 * Whether someone has asked for a rematch, and it does not wait for this player.
 * @param {Table} table
 * @param {number} player
 */
export function isReady({ rematch }, player) {
  return Boolean(rematch && !rematch.waiting.includes(player));
}

/**
 * @param {Table} table
 * @param {number} player
 */
export function canPlayNext(table, player) {
  const { seats, queue = [] } = table;
  if (listTeams(table).length > 0) return false;
  if (table.round || seatOf(table, player) || queue.includes(player)) return false;
  const [width, height] = table.variant.split("x").map(Number);
  const cells = height && !table.auto_board ? width * height : Infinity;
  const room = Math.min(findGame(table.game)?.maxSeats ?? 0, cells);
  const staying = seats.filter((seat) => seat.kind !== "bot" && !("left" in seat && seat.left));
  return countFreeSeats(table) === 0 && staying.length + queue.length < room;
}

/**
 * A table that is kept for this player. Challenges by the muted are none.
 * @param {Party} party
 */
export function findChallenge({ tables, players, me }) {
  return [...tables.values()].find((table) => {
    const opener = players.get(table.opener);
    return table.challenged === me && opener && !settings.muted.includes(identify(opener));
  });
}
