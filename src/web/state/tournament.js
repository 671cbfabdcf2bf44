// The party's tournament: see docs/tournaments.md. The suggestions and the estimate are those of
// core/kex-tournament-plan.c.

/**
 * @typedef {object} Entrant
 * @property {number} id
 * @property {number} points
 * @property {number} wins
 * @property {number} played
 * @property {number} table
 * @property {boolean} resting
 * @property {boolean} bye
 * @property {boolean} finalist
 *
 * @typedef {object} Tournament
 * @property {"break" | "playing" | "over"} stage
 * @property {number} id
 * @property {number} organiser
 * @property {number} round
 * @property {number} rounds
 * @property {Entrant[]} standings
 * @property {number} [deadline] not on the wire: when the break ends, by Date.now()
 *
 * @typedef {{game: import("../boards/games.js").Game, size: number, rounds: number}} Plan
 * @typedef {import("./party.js").Party} Party
 */

export const MIN_ENTRANTS = 3;
export const MAX_TABLE = 8;
export const MAX_ROUNDS = 10;
const MAX_ENTRANTS = 64;
const BREAK_SECONDS = 15;

/** @param {Party} party */
export const isRunning = ({ tournament }) => tournament !== null && tournament.stage !== "over";

/** @param {Party} party */
export const isOrganiser = (party) => party.moderating || party.tournament?.organiser === party.me;

/** @param {Party} party */
export function canStart(party) {
  const allowed = party.moderating || !party.dedicated;
  return allowed && party.features.includes("tournaments") && !isRunning(party);
}

/** @param {Party} party */
export function countCandidates({ players }) {
  return Math.min([...players.values()].filter((it) => it.present).length, MAX_ENTRANTS);
}

/**
 * @param {Plan["game"]} game
 * @param {number} people
 * @returns {Plan}
 */
export function suggestPlan(game, people) {
  const entrants = Math.max(people, MIN_ENTRANTS);
  const size = Math.min(Math.ceil(entrants / Math.ceil(entrants / 4)), game.maxSeats);
  let rounds = 3;
  while (size ** rounds < entrants) rounds++;
  return { game, size, rounds };
}

/**
 * @param {Plan} plan
 * @param {number} people
 */
export const countFinalists = ({ size }, people) => Math.max(2, Math.min(people >> 1, size));

/** @param {Plan} plan */
export function estimateMinutes({ game, size, rounds }) {
  const match = game.maxSide ? 8 * (4 + Math.ceil(size / 2)) ** 2 : 720;
  return 5 * Math.ceil(((rounds + 1) * (match + BREAK_SECONDS)) / 300);
}
