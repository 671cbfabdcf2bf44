// The party's tables, and who is here.

import { findGame } from "../boards/games.js";
import { _ } from "../gettext.js";
import { countFreeSeats, isAt, seatOf } from "../state/table.js";
import { canJoinAny } from "../state/teams.js";
import { canStart } from "../state/tournament.js";
import { h } from "./dom.js";
import { listSeats, liveBoard, liveState } from "./live-table.js";
import { invitation, people } from "./people.js";
import { describeTable } from "./phrases.js";
import { setupSheet } from "./setup.js";
import { tournamentSheet } from "./tournament-setup.js";
import { tournamentCard } from "./tournament.js";
import { button, section } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Table} Table */

/**
 * @param {App} app
 * @param {Table} table
 */
function tableButtons(app, table) {
  const { me } = app.party;
  const enter = (/** @type {"sit" | "watch"} */ type) => () => app.enter(type, { table: table.id });
  const sit =
    (countFreeSeats(table) > 0 || canJoinAny(table, me)) &&
    button(_("Sit Down"), enter("sit"), "go");
  if (!isAt(table, me) && !seatOf(table, me)) return [button(_("Watch"), enter("watch")), sit];
  const go = isAt(table, me) ? () => app.showTable(table.id) : enter("watch");
  return [button(_("Go to Table"), go, "go")];
}

/**
 * @param {App} app
 * @param {Table} table
 */
function tableCard(app, table) {
  const known = Boolean(findGame(table.game));
  return h(
    "li.table-card",
    { key: table.id },
    liveBoard(app, table),
    h(
      "div.titles",
      {},
      h("h3", {}, describeTable(table)),
      h("p.names", {}, listSeats(app, table)),
      liveState(app, table),
    ),
    h("div.actions", {}, known && tableButtons(app, table)),
  );
}

/** @param {App} app */
export function lobby(app) {
  const tables = app.party.tableList.map((table) => tableCard(app, table));
  const empty = _("No table is open. Start one, and the others can sit down.");
  const open = () => app.showSheet(setupSheet(app));
  return [
    tournamentCard(app),
    section(
      _("Tables"),
      tables.length > 0 ? h("ul.tables", {}, tables) : h("p.placeholder", {}, empty),
      button(_("_New Table"), open, tables.length > 0 ? "plain" : "go"),
      canStart(app.party) && button(_("Tournament…"), () => app.showSheet(tournamentSheet(app))),
    ),
    ...people(app),
    invitation(app),
  ];
}
