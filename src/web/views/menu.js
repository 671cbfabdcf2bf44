// The main menu: what can be done at this table, and in the party.

import { findGame } from "../boards/games.js";
import { _, format, isolate } from "../gettext.js";
import { changeSettings, settings } from "../state/settings.js";
import { isRunBy, isStillIn, seatOf } from "../state/table.js";
import { canStart } from "../state/tournament.js";
import { confirmFirst, requestItem } from "./actions.js";
import { h } from "./dom.js";
import { movesSheet } from "./moves.js";
import { peopleSheet } from "./people.js";
import { playerSheet } from "./player-sheet.js";
import { pauseItem } from "./seating.js";
import { tournamentSheet } from "./tournament-setup.js";
import { menuItem } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Table} Table */

/**
 * @param {App} app
 * @param {import("../play.js").Play} play
 */
function matchItems(app, { table, shown, ownSeat: seat, name }) {
  const at = { table: table.id };
  const alone = table.seats.every((it, i) => it.kind === "bot" || i + 1 === seat);
  const stillIn = seat > 0 && !shown.result && shown.status[seat - 1] === "i";
  const mayOffer = seat > 0 && !table.offer;
  const resign = () => {
    const text = format(_("%s will be out of this match."), isolate(name(seat)));
    confirmFirst(app, [_("Resign?"), text, _("_Resign")], () => app.ask("resign", { ...at, seat }));
  };
  return [
    menuItem(_("Moves"), () => app.showSheet(movesSheet(app))),
    mayOffer &&
      !table.round &&
      shown.ply >= seat &&
      (alone || !shown.result) &&
      requestItem(app, _("Undo"), "offer", { ...at, kind: "undo" }),
    alone && table.redo && requestItem(app, _("Redo"), "redo", at),
    mayOffer &&
      stillIn &&
      findGame(table.game)?.hasDraws &&
      requestItem(app, _("Offer a _Draw"), "offer", { ...at, kind: "draw" }),
    stillIn && table.seats.length > 1 && menuItem(_("Resi_gn…"), resign),
  ];
}

/**
 * @param {App} app
 * @param {Table} table
 */
function tableItems(app, table) {
  const at = { table: table.id };
  const leave = () => {
    const text = table.round
      ? _("In a tournament, who leaves a match resigns it.")
      : _("The match is still running. A bot will play for you until you return.");
    confirmFirst(app, [_("Leave This Table?"), text, _("_Leave")], () => app.ask("leave", at));
  };
  const close = () => {
    const text = _("Everybody at it goes back to the lobby.");
    confirmFirst(app, [_("Close This Table?"), text, _("C_lose Table")], () =>
      app.ask("close", at),
    );
  };
  return [
    pauseItem(app, table),
    isStillIn(table, seatOf(table, app.party.me))
      ? menuItem(_("_Leave Table"), leave)
      : requestItem(app, _("_Leave Table"), "leave", at),
    isRunBy(table, app.party) && menuItem(_("_Close Table…"), close),
  ];
}

/** @param {App} app */
function partyItems(app) {
  const { me } = app.party;
  const self = () => playerSheet(app, { kind: "player", id: me }, app.party.nameOf(me));
  const toggleSound = () => {
    changeSettings({ sound: !settings.sound });
    app.update();
  };
  const leave = () => {
    const text = _("You can come back with the party’s code.");
    confirmFirst(app, [_("Leave the Party?"), text, _("_Leave")], () => app.session.leave());
  };
  const renew = () => {
    const text = _("The old code and its link will stop working. Those who are in stay in.");
    confirmFirst(app, [_("Make a New Code?"), text, _("_New Code")], () => app.ask("renew-code"));
  };
  return [
    menuItem(_("Players and Standings"), () => app.showSheet(peopleSheet(app))),
    canStart(app.party) && menuItem(_("Tournament…"), () => app.showSheet(tournamentSheet(app))),
    menuItem(_("Your Name and Color"), () => app.showSheet(self())),
    menuItem(_("Sound"), toggleSound, settings.sound),
    app.party.moderating && menuItem(_("_New Code…"), renew),
    app.party.moderating && requestItem(app, _("Lift All _Bans"), "pardon"),
    menuItem(_("Leave Party"), leave),
  ];
}

/**
 * @param {App} app
 * @returns {import("../app.js").Sheet}
 */
export function menu(app) {
  return () => {
    const { play, table } = app;
    const groups = [
      play && matchItems(app, play),
      table && tableItems(app, table),
      partyItems(app),
    ];
    const body = groups.map((items) => items?.some(Boolean) && h("div.list", {}, items));
    return { title: _("Main Menu"), body };
  };
}
