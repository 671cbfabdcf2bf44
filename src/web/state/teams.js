// What a table's teams mean for one player. The host still decides.

/** @typedef {import("../net/protocol.js").Table} Table */
/** @typedef {import("../net/protocol.js").Team} Team */
/** @typedef {import("../net/protocol.js").View} View */
/** @typedef {{teams: number, mode: Team["mode"], strength: number}} TeamPlan */

// As in net/kex-protocol.h.
export const MAX_TEAMS = 4;
const MAX_MEMBERS = 64;

/**
 * @param {Table} table
 * @param {number} number of a seat, or 0
 */
export function teamAt(table, number) {
  const seat = table.seats[number - 1];
  return seat?.kind === "team" ? seat : undefined;
}

/** @param {Table} table */
export const listTeams = (table) => table.seats.filter((seat) => seat.kind === "team");

/**
 * The player's seat, or their place in a team.
 * @param {Table} table
 * @param {number} player
 */
export function findHolder(table, player) {
  const holders = table.seats.flatMap((seat) => (seat.kind === "team" ? seat.members : seat));
  return holders.filter((it) => it.kind === "player").find((it) => it.id === player);
}

/**
 * Whether the seat's next move is for this player to make or vote on, if the seat is theirs.
 * @param {Table} table
 * @param {number} number
 * @param {number} player
 */
export function actsFor(table, number, player) {
  const team = teamAt(table, number);
  return team?.mode !== "turns" || team.mover === player;
}

/**
 * @param {Table} table
 * @param {number} number
 * @param {number} player
 */
export function canJoin(table, number, player) {
  const members = teamAt(table, number)?.members;
  if (!members || members.length >= MAX_MEMBERS) return false;
  if (findHolder(table, player))
    return table.state === "waiting" && !members.some((it) => it.id === player);
  return table.state !== "playing" || (table.view?.status[number - 1] ?? "i") === "i";
}

/**
 * @param {Table} table
 * @param {number} player
 */
export function canJoinAny(table, player) {
  return !findHolder(table, player) && table.seats.some((_it, i) => canJoin(table, i + 1, player));
}

/**
 * The vote on the next move of a view.
 * @param {import("./party.js").Party} party
 * @param {Table} table
 * @param {View} view
 */
export function findVotes(party, table, view) {
  const votes = party.votes.get(table.id);
  const current = votes && votes.revision >= table.revision;
  return current && votes.ply === view.ply && votes.seat === view.turn ? votes : undefined;
}

/**
 * @param {Table} table
 * @returns {TeamPlan}
 */
export function readTeamPlan(table) {
  const teams = listTeams(table);
  const strength = table.seats.find((seat) => seat.kind === "bot")?.strength ?? 3;
  return { teams: teams.length, mode: teams[0]?.mode ?? "turns", strength };
}
