// Standings at one moment: to show, to keep for after the party, and as CSV.

import { _ } from "../gettext.js";
import { load, save } from "./storage.js";

/**
 * @typedef {object} Row
 * @property {number} id
 * @property {number} place
 * @property {string} name
 * @property {number} points
 * @property {number} wins
 * @property {number} played
 * @property {number} [draws]
 *
 * @typedef {{party: string, standings: Row[], tournament: Row[]}} Kept
 * @typedef {import("./party.js").Party} Party
 */

const MAX_ROWS = 100;

let lastKept = "";

/**
 * @param {Party} party
 * @returns {Row[]}
 */
export function listStandings(party) {
  const ranked = [...party.players.values()]
    .filter((player) => player.played > 0)
    .sort(
      (a, b) => b.points - a.points || b.wins - a.wins || b.draws - a.draws || a.played - b.played,
    )
    .slice(0, MAX_ROWS);
  return ranked.map(({ id, points, wins, draws, played }) => {
    const place = ranked.findIndex((it) => it.points === points && it.wins === wins) + 1;
    return { id, place, name: party.nameOf(id), points, wins, draws, played };
  });
}

/**
 * @param {Party} party
 * @returns {Row[]}
 */
export function listEntrants(party) {
  return (party.tournament?.standings ?? []).map(({ id, points, wins, played }, i) => {
    return { id, place: i + 1, name: party.nameOf(id), points, wins, played };
  });
}

/** @returns {Kept | null} of the last party that had any */
export const loadStandings = () => load("standings", null);

/** @param {Party} party */
export function keepStandings(party) {
  const standings = listStandings(party);
  const kept = { party: party.name, standings, tournament: listEntrants(party) };
  if (standings.length > 0 && JSON.stringify(kept) !== lastKept) save("standings", kept);
  lastKept = JSON.stringify(kept);
}

/**
 * A spreadsheet takes a cell that begins like a formula for one, unless an apostrophe comes first.
 * @param {string} text
 */
const quote = (text) => `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

/** @param {Row[]} rows */
export function formatCsv(rows) {
  const titles = [_("Place"), _("Name"), _("Points"), _("Won"), _("Played")].map(quote);
  const lines = rows.map((it) => [it.place, quote(it.name), it.points, it.wins, it.played]);
  return `\ufeff${[titles, ...lines].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}
