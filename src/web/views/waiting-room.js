// A table before its match: the seats, and starting it.

import { findGame } from "../boards/games.js";
import { _, format, isolate } from "../gettext.js";
import { isComplete, isRunBy, seatOf } from "../state/table.js";
import { h } from "./dom.js";
import { howToPlay } from "./how-to-play.js";
import { seatBall } from "./live-table.js";
import { describePlayer, invitation } from "./people.js";
import { describeTable, describeTimer, describeWait, listPlayers, nameSeat } from "./phrases.js";
import { changeButton } from "./seating.js";
import { joinButton, listMembers, seatSheet, teamSetup } from "./teams.js";
import { ball, button, nameLabel, poster, section } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Table} Table */

const BOT_LEVEL = "medium";
const NAMED_NEXT = 3;

/** @param {Table} table */
function describeOptions(table) {
  const options = [
    format(_("Turn timer: %s"), describeTimer(table.turn_seconds)),
    table.auto_board && findGame(table.game)?.maxSide && _("The board fits the number of players"),
    table.hints && _("Hints allowed"),
  ];
  return options.filter(Boolean).join(" · ");
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {number} number
 */
function openSeat(app, table, number) {
  const where = { table: table.id, seat: number };
  const addBot = () => app.ask("set-seat", { ...where, kind: "bot", level: BOT_LEVEL });
  const seated = seatOf(table, app.party.me) > 0;
  return h(
    "div.item.open",
    { key: number },
    h("span.ball.empty"),
    nameLabel(
      table.challenged
        ? format(_("Kept for %s"), listPlayers(app.party, [table.challenged]))
        : _("Open Seat"),
    ),
    !seated && button(_("Sit Here"), () => app.ask("sit", where), "go"),
    seated && isRunBy(table, app.party) && button(_("Add Bot"), addBot),
  );
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {number} number
 */
function seatRow(app, table, number) {
  const seat = table.seats[number - 1];
  if (seat.kind === "open") return openSeat(app, table, number);
  const name = nameSeat(app.party, table, number);
  const player = seat.kind === "player" && app.party.players.get(seat.id);
  const onclick = () => app.showSheet(seatSheet(app, table, number, name));
  const row = h(
    "button.item",
    {
      type: "button",
      key: number,
      class: { own: number === seatOf(table, app.party.me) },
      onclick,
    },
    seatBall(app, table, number),
    nameLabel(name),
    h(
      "span.state",
      {},
      player && describePlayer(app, player),
      seat.kind === "bot" && format(_("Level %u Bot"), seat.strength),
    ),
  );
  if (seat.kind !== "team") return row;
  const members = h("p.small", {}, listMembers(app, seat));
  return h(
    "div.team",
    { key: number },
    row,
    h("div.item", {}, members, joinButton(app, table, number)),
  );
}

/**
 * Everybody who has come, since a phone shows the list of seats only further down.
 * @param {App} app
 * @param {Table} table
 */
function crowd({ colors }, table) {
  const balls = colors.ofSeats(table).map((look) => look.symbol > 0 && ball(look));
  return table.seats.length > 2 && h("p.crowd", {}, balls);
}

/**
 * @param {App} app
 * @param {Table} table
 */
function starter(app, table) {
  if (!isRunBy(table, app.party)) {
    const opener = isolate(app.party.nameOf(table.opener));
    return h("p.starter", {}, format(_("%s will start the game"), opener));
  }
  const full = isComplete(table);
  const start = () => app.ask("start", { table: table.id, level: BOT_LEVEL });
  return button(full ? _("_Start Game") : _("_Start with Bots"), start, full ? "go" : "plain");
}

/**
 * @param {App} app
 * @param {Table} table
 */
export function waitingRoom(app, table) {
  const { me } = app.party;
  const own = seatOf(table, me);
  const next =
    table.queue && format(_("Playing next: %s"), listPlayers(app.party, table.queue, NAMED_NEXT));
  const seats = table.seats.map((_seat, i) => seatRow(app, table, i + 1));
  const learn = button(_("How to Play"), () => app.showSheet(howToPlay(app)));
  return [
    h(
      "div.billboard",
      {},
      findGame(table.game) && poster(table.game),
      own > 0 &&
        h("p.you", {}, seatBall(app, table, own), nameLabel(nameSeat(app.party, table, own))),
      h("h2", {}, describeTable(table)),
      crowd(app, table),
      h("p", { role: "status" }, describeWait(table)),
      h("p.options", {}, describeOptions(table)),
      next && h("p.options", {}, next),
      h("div.actions", {}, learn, changeButton(app, table), starter(app, table)),
    ),
    teamSetup(app, table),
    section(_("Seats"), h("div.list", {}, seats)),
    invitation(app),
  ];
}
