// The bar at the top: where you are, whose turn it is, and the timer.

import { _, format, ngettext } from "../gettext.js";
import { h } from "./dom.js";
import { howToPlay } from "./how-to-play.js";
import { menu } from "./menu.js";
import { describeTable } from "./phrases.js";
import { describeVotes } from "./team-phrases.js";
import { describePlayTurn } from "./teams.js";
import { ball, fitName, iconButton, picture } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../play.js").Play} Play */

const URGENT_SECONDS = 5;
/** A title of more letters may need two lines on a phone. */
const SHORT_TITLE = 16;

/**
 * @param {string} title
 * @param {string} subtitle
 */
function titles(title, subtitle) {
  const parts = fitName(title);
  const long = parts.length === 1 && title.length > SHORT_TITLE;
  const heading = h("h1", { "aria-live": "polite", class: { long } }, parts);
  return h("div.titles", {}, heading, h("p", {}, subtitle));
}

/** @param {Play} play */
function clock({ table, shown }) {
  if (!table.deadline || shown.result) return null;
  const left = Math.ceil((table.deadline - Date.now()) / 1000);
  const seconds = Math.max(0, Math.min(left, table.turn_seconds));
  const spoken = format(ngettext("%u second left", "%u seconds left", seconds), seconds);
  return h(
    "span.clock",
    { role: "timer", "aria-label": spoken, class: { urgent: seconds <= URGENT_SECONDS } },
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
}

/**
 * @param {App} app
 * @param {Play} play
 */
function turnTitle(app, play) {
  const seat = play.shown.result?.winner ?? play.shown.turn;
  const title = play.pending?.late ? _("Your move is on its way") : describePlayTurn(app, play);
  const game = play.votes ? describeVotes(play.votes) : describeTable(play.table);
  const subtitle = play.ownSeat ? game : format(_("Watching: %s"), game);
  return [seat > 0 && ball(play.look(seat)), titles(title, subtitle), clock(play)];
}

/** @param {App} app */
export function header(app) {
  const { table, play, party } = app;
  const place = () =>
    table ? titles(_("Waiting Room"), party.name) : titles(party.name, _("Lobby"));
  return h(
    "header.bar",
    { class: { timed: table?.deadline } },
    table
      ? iconButton("back", _("Back to Lobby"), () => app.showTable(0))
      : h("img.logo", { src: picture("icon.svg"), alt: "" }),
    play ? turnTitle(app, play) : place(),
    iconButton("help", _("How to Play"), () => app.showSheet(howToPlay(app))),
    iconButton("menu", _("Main Menu"), () => app.showSheet(menu(app))),
  );
}
