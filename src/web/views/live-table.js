// A table as those elsewhere see it: its board, who plays, and whose turn it is or who won.

import { findGame } from "../boards/games.js";
import { C_, format, isolate, ngettext } from "../gettext.js";
import { countFreeSeats } from "../state/table.js";
import { findVotes } from "../state/teams.js";
import { h } from "./dom.js";
import { describeTurn, describeWait, nameSeat } from "./phrases.js";
import { countVotes } from "./team-phrases.js";
import { ball, fitName, poster } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Table} Table */

/** @type {WeakMap<object, number>} */
const keys = new WeakMap();
let lastKey = 0;

/**
 * @param {App} app
 * @param {Table} table
 */
export function liveBoard(app, table) {
  const live = app.liveTables.of(table);
  if (!live) return h("div.live-board", {}, findGame(table.game) && poster(table.game));
  if (!keys.has(live)) keys.set(live, ++lastKey);
  const mount = (/** @type {HTMLElement} */ element) => element.append(live.element);
  return h("div.live-board", { key: keys.get(live), "aria-hidden": true, mount });
}

/**
 * @param {App} app
 * @param {Table} table
 */
export function listSeats({ party }, table) {
  const name = (/** @type {number} */ i) => isolate(nameSeat(party, table, i + 1));
  return table.seats.flatMap((seat, i) => (seat.kind === "open" ? [] : name(i))).join(", ");
}

/**
 * @param {App} app
 * @param {Table} table
 */
export function shownOf(app, table) {
  return table.state === "waiting" ? undefined : app.liveTables.of(table)?.shown;
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {number} seat
 */
export function seatBall({ colors }, table, seat) {
  const look = colors.ofSeats(table)[seat - 1];
  return look && ball(look);
}

/** @param {Table} table */
function describePhase(table) {
  const free = countFreeSeats(table);
  if (table.state === "playing") return C_("table", "Playing");
  if (table.state === "over") return C_("table", "Finished");
  if (table.flexible) return describeWait(table);
  if (free === 0) return C_("table", "About to start");
  return format(ngettext("%u free seat", "%u free seats", free), free);
}

/**
 * @param {App} app
 * @param {Table} table
 */
export function liveState(app, table) {
  const shown = shownOf(app, table);
  const name = (/** @type {number} */ seat) => nameSeat(app.party, table, seat);
  const votes = shown && findVotes(app.party, table, shown);
  const turn = votes
    ? `${countVotes(votes)} · ${isolate(name(votes.seat))}`
    : shown && describeTurn(shown, 0, name);
  return h(
    "p.live-state",
    {},
    shown && seatBall(app, table, shown.result?.winner ?? shown.turn),
    fitName(turn ?? describePhase(table)),
  );
}
