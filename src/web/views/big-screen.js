// The party for a whole room to look at: how to join, the tables, the standings or the round, and
// the party's chat.

import { _, format, ngettext } from "../gettext.js";
import { listStandings } from "../state/scoreboard.js";
import { isIdle } from "../state/table.js";
import { isRunning } from "../state/tournament.js";
import { ADDRESS, formatCode } from "../state/visit.js";
import { lineRow } from "./chat.js";
import { h } from "./dom.js";
import { listSeats, liveBoard, liveState, seatBall, shownOf } from "./live-table.js";
import { playerBall } from "./people.js";
import { describeGame, nameSeat } from "./phrases.js";
import { scoreTable } from "./score-table.js";
import { listMembers } from "./teams.js";
import { podium, roundCard } from "./tournament.js";
import { button, nameLabel, section } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Table} Table */

const MAX_LINES = 14;
const MAX_LISTED_SEATS = 16;
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;
/** A tile's height to its width; and the wall's width to its height, alone and beside standings. */
const TILE_SHAPE = 1.25;
const WALL_SHAPES = [1.55, 1.15];

/** @type {import("./dom.js").Child[]} as last drawn */
let news = [];

/** @param {string[]} rows */
function qrCode(rows) {
  /** @param {HTMLCanvasElement} canvas */
  const mount = (canvas) => {
    canvas.width = canvas.height = rows.length + 2 * QUIET_ZONE;
    const context = canvas.getContext("2d");
    for (const [y, row] of rows.entries())
      for (const [x, module] of [...row].entries())
        if (module === "1") context?.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1);
  };
  return h("canvas.qr", { key: rows.join(), "aria-hidden": true, mount });
}

/** @param {App} app */
function sign({ session }) {
  return h(
    "section.sign",
    {},
    h("h2", {}, _("Scan to Play")),
    session.qr && qrCode(session.qr),
    h("p", {}, _("Or open in any browser")),
    h("b", {}, ADDRESS),
    h("p", {}, _("and type the code")),
    h("strong", {}, formatCode(session.code)),
  );
}

/**
 * In a crowd, only those who are still in.
 * @param {App} app
 * @param {Table} table
 */
function seatList(app, table) {
  const shown = shownOf(app, table);
  const lines = table.seats.flatMap((seat, i) => {
    const out = shown && shown.status[i] !== "i";
    if (seat.kind === "open" || (out && table.seats.length > MAX_LISTED_SEATS)) return [];
    const lit = (shown?.result?.winner ?? shown?.turn) === i + 1;
    const name = nameLabel(nameSeat(app.party, table, i + 1));
    const members = seat.kind === "team" && h("small", {}, listMembers(app, seat));
    return h("p", { key: i, class: { out, lit } }, seatBall(app, table, i + 1), name, members);
  });
  return h("div.tile-seats", {}, lines.slice(0, MAX_LISTED_SEATS));
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {boolean} large
 */
function tile(app, table, large) {
  const onclick = () => app.wall.toggle(table.id);
  const about = large ? describeGame(table) : listSeats(app, table);
  const states = { large, waiting: table.state === "waiting", over: shownOf(app, table)?.result };
  return h(
    "button.tile",
    { type: "button", key: table.id, class: states, onclick },
    h("p.tile-head", {}, h("b", {}, table.number), h("span", {}, about)),
    h("div.tile-middle", {}, liveBoard(app, table), large && seatList(app, table)),
    liveState(app, table),
  );
}

/**
 * @param {App} app
 * @param {number} shape
 */
function wall(app, shape) {
  const { tables } = app.wall;
  const count = tables.length;
  /** @param {number} n */
  const side = (n) => Math.min(shape / n, 1 / Math.ceil(count / n) / TILE_SHAPE);
  const columns = tables.reduce((best, _it, i) => (side(i + 1) > side(best) ? i + 1 : best), 1);
  const vars = { columns, rows: Math.ceil(count / columns) };
  const tiles = tables.map((table) => tile(app, table, count === 1));
  return count > 0 && h("div.wall", { vars }, tiles);
}

/** @param {App} app */
function idlers(app) {
  const { party } = app;
  // Between the rounds of a tournament nobody is free for another game.
  const free = !isRunning(party);
  const names = [...party.players.values()]
    .filter((player) => isIdle(player, party) && (free || party.tables.size === 0))
    .map((it) => h("span", { key: it.id }, playerBall(app, it), nameLabel(party.nameOf(it.id))));
  const title = free && names.length > 0 && h("b", {}, _("Up for a game:"));
  return h("p.idlers", { vars: { count: names.length } }, title, names);
}

/** @param {App} app */
function scoreCard(app) {
  const { tournament } = app.party;
  if (tournament) return roundCard(app, tournament);
  const rows = listStandings(app.party);
  return rows.length > 0 && section(_("Standings"), scoreTable(app, rows, 1));
}

/** @param {App} app */
function describeNews(app) {
  const lines = app.chats.get("party").lines.slice(-MAX_LINES);
  const rows = lines.map((line) => lineRow(app, line));
  // As in the window, a podium has the stage until somebody opens a table.
  const winners = app.party.tables.size === 0 && podium(app);
  const scores = scoreCard(app);
  return [
    h("div.ticker", { role: "log" }, rows),
    winners ? h("section.tournament.ceremony", {}, winners) : idlers(app),
    scores && h("aside.scores-column", {}, scores),
  ];
}

function fillButton() {
  const fill = () => document.documentElement.requestFullscreen();
  const possible = document.fullscreenEnabled && !document.fullscreenElement;
  return possible && button(_("Fill the Screen"), fill);
}

/** @param {App} app */
export function bigScreen(app) {
  const { party } = app;
  const here = [...party.players.values()].filter((player) => player.present).length;
  const headcount = format(ngettext("%u player", "%u players", here), here);
  // The boards run a little behind the party, and nothing else may tell how a match ends.
  if (!app.liveTables.ending) news = describeNews(app);
  const [ticker, people, scores] = news;
  return h(
    "main.big-screen",
    { class: { gathering: party.tables.size === 0 && !party.tournament } },
    h(
      "header.marquee",
      {},
      h("h1", { dir: "auto" }, party.name),
      h("b", { role: "status" }, party.connected ? headcount : _("Reconnecting…")),
      fillButton(),
    ),
    h("div.join-column", {}, sign(app), ticker),
    h("div.wall-column", {}, wall(app, WALL_SHAPES[scores ? 1 : 0]), people),
    scores,
  );
}
