// Turns, results, seats and refusals in words: the window's, wherever it has them.

import { findGame, variantLabel } from "../boards/games.js";
import { _, C_, format, isolate, N_, ngettext } from "../gettext.js";
import { countFreeSeats } from "../state/table.js";
import { listTeams } from "../state/teams.js";
import { nameTeam } from "./team-phrases.js";

/** @typedef {import("../net/protocol.js").Table} Table */
/** @typedef {import("../net/protocol.js").View} View */
/** @typedef {import("../state/party.js").Party} Party */

const BOT_NAMES = N_(
  "Neon Argon Boron Helium Xenon Zinc Radon Iron Nickel Carbon Krypton Tin Iodine Cobalt Lithium Radium Sodium Oxygen Sulfur Barium Cerium Erbium Indium Osmium Cesium Curium Bismuth Bromine Calcium Cadmium Gallium Hafnium Holmium Iridium Mercury Niobium Rhenium Rhodium Silicon Terbium Thorium Thulium Uranium Yttrium Fermium Dubnium Bohrium Hassium Actinium Aluminum Antimony Astatine Chlorine Chromium Europium Fluorine Francium Hydrogen Lutetium Nitrogen Platinum Polonium Selenium Titanium",
);

/** @type {Record<string, string>} */
const DRAWS = {
  repetition: N_("The same position came up three times"),
  "no-progress": N_("Nothing was hit for too long"),
  "no-move": N_("No move was possible"),
};

/** @type {Record<string, string>} */
const REFUSALS = {
  offline: N_("There is no connection to the party just now"),
  "no-table": N_("That table has closed"),
  "no-player": N_("That player has left"),
  "no-seat": N_("That seat is no longer free"),
  stalled: N_("The host is waiting for the other computers"),
  "not-allowed": N_("The host does not allow you to do that"),
  "wrong-state": N_("That is not possible just now"),
  paused: N_("The match is paused"),
  "move/stale": N_("The board changed before your move arrived"),
  "move/not-allowed": N_("It is not your turn"),
  "sit/wrong-state": N_("That match has already started"),
  "chat/limit": N_("You are sending messages too quickly"),
  "open/limit": N_("There are too many tables. Close one first."),
};

/** @param {import("../net/protocol.js").Message} error */
export function describeRefusal({ request, code, text }) {
  const known = REFUSALS[`${request}/${code}`] ?? REFUSALS[code];
  return known ? _(known) : String(text);
}

/** @param {Table} table */
export function describeGame({ game: id, variant }) {
  const game = findGame(id);
  if (!game) return id;
  return format(C_("game and board", "%s, %s"), game.title, variantLabel(game, variant));
}

/** @param {Table} table */
export const describeTable = (table) =>
  format(_("Table %u: %s"), table.number, describeGame(table));

/** @param {Table} table that waits for its match */
export function describeWait(table) {
  const free = countFreeSeats(table);
  const taken = table.seats.length - free;
  if (listTeams(table).length > 0) return _("Whoever comes joins a team");
  if (free === 0) return _("Every seat is taken");
  if (!table.flexible)
    return format(
      ngettext("Waiting for %u more player", "Waiting for %u more players", free),
      free,
    );
  return format(
    ngettext("%u player so far, and room for more", "%u players so far, and room for more", taken),
    taken,
  );
}

/** @param {number} seconds */
export function describeTimer(seconds) {
  if (seconds === 0) return C_("turn timer", "Off");
  if (seconds % 60 !== 0) return format(ngettext("%u second", "%u seconds", seconds), seconds);
  return format(ngettext("%u minute", "%u minutes", seconds / 60), seconds / 60);
}

/**
 * @param {Party} party
 * @param {Table} table
 * @param {number} number
 */
export function nameSeat(party, table, number) {
  return nameHolder(party, table.seats[number - 1], number);
}

/**
 * The name, colour and symbol of each seat.
 * @param {import("../app.js").App} app
 * @param {Table} table
 */
export function dressSeats({ party, colors }, table) {
  return colors.ofSeats(table).map((look, i) => ({ name: nameSeat(party, table, i + 1), ...look }));
}

/**
 * @param {Party} party
 * @param {number[]} ids
 * @param {number} [most] that are named, if more than one is left
 */
export function listPlayers(party, ids, most = 2) {
  const named = ids.length > most + 1 ? ids.slice(0, most) : ids;
  const names = named.map((id) => isolate(party.nameOf(id))).join(", ");
  const rest = ids.length - named.length;
  return rest ? format(ngettext("%s and %u more", "%s and %u more", rest), names, rest) : names;
}

/**
 * @param {Party} party
 * @param {import("../net/protocol.js").Seat | undefined} seat or a member of a team
 * @param {number} number
 */
export function nameHolder(party, seat, number = 1) {
  if (seat?.kind === "team") return nameTeam(seat);
  if (!seat || seat.kind === "open") return _("Open Seat");
  if (seat.kind === "player") return party.nameOf(seat.id) || format(_("Player %u"), number);
  const names = _(BOT_NAMES).split(" ");
  return names[(seat.number - 1) % names.length];
}

/** @param {import("../boards/view.js").Result} result of a match alone */
const isPerfect = ({ score, best }) => score === best;

/**
 * @param {View} view
 * @param {number} own
 * @returns {number} 0 if that seat is not in
 */
function countTurnsUntil({ status, turn }, own) {
  if (status[own - 1] !== "i") return 0;
  const between = own > turn ? status.slice(turn, own) : status.slice(turn) + status.slice(0, own);
  return between.split("i").length - 1;
}

/**
 * @param {View} view
 * @param {number} own the reader's seat, or 0
 * @param {(seat: number) => string} name
 */
export function describeTurn(view, own, name) {
  const { result } = view;
  if (result?.outcome === "solved")
    return isPerfect(result) ? _("Perfect Meltdown!") : _("Meltdown!");
  if (result?.outcome === "draw") return C_("result", "Draw");
  if (result?.winner === own && own) return _("You Win!");
  if (result) return format(_("%s Wins"), isolate(name(result.winner ?? 0)));
  if (view.turn === own && view.status.length === 1) return _("Explode Every Cell at Once");
  if (view.turn === own) return _("Your Turn");
  const turns = countTurnsUntil(view, own);
  if (turns > 1) return format(ngettext("You’re Up in %u", "You’re Up in %u", turns), turns);
  return format(_("%s’s Turn"), isolate(name(view.turn)));
}

/**
 * @param {Table} table
 * @param {View} view of a finished match
 * @param {(seat: number) => string} name
 */
export function describeResult(table, { result, ply }, name) {
  if (table.adjudicated) return _("The round was ended early");
  if (result?.outcome === "draw") return _(DRAWS[result.cause ?? ""] ?? N_("By agreement"));
  if (result?.outcome === "solved") {
    const score = findGame(table.game)?.describeMaterial(result.score ?? 0) ?? "";
    const best = result.best && format(_("Best possible: %u"), result.best);
    const verdict = isPerfect(result) ? _("Nobody can do it with fewer.") : best;
    return verdict ? `${score} · ${verdict}` : score;
  }
  const resigned = table.log?.match(/resign:(\d+)$/);
  if (resigned) return format(_("%s resigned"), isolate(name(Number(resigned[1]))));
  return format(ngettext("After %u move", "After %u moves", ply), ply);
}
