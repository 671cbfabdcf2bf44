// How the match ended, once the board has got there.

import { _ } from "../gettext.js";
import { isReady, isRunBy } from "../state/table.js";
import { h } from "./dom.js";
import { peopleSheet } from "./people.js";
import { describeResult, describeTurn } from "./phrases.js";
import { biggestChain, placeList } from "./places.js";
import { askRematch, changeButton } from "./seating.js";
import { ball, button, icon } from "./widgets.js";

/** @typedef {import("../play.js").Play} Play */

/**
 * @param {import("../app.js").App} app
 * @param {Play} play
 */
export function resultCard(app, play) {
  const { shown, table } = play;
  if (!shown.result) return null;
  const { winner, outcome } = shown.result;
  const rematch = () => askRematch(app, table);
  return h(
    "section.result",
    { role: "alert", vars: { color: winner ? play.color(winner) : null } },
    winner
      ? ball(play.color(winner), play.symbol(winner))
      : icon(outcome === "draw" ? "people" : "trophy"),
    h(
      "div.titles",
      {},
      h("h2", {}, describeTurn(shown, play.ownSeat, play.name)),
      h("p", {}, describeResult(table, shown, play.name)),
    ),
    biggestChain(play),
    placeList(play),
    h(
      "div.actions",
      {},
      button(_("Standings"), () => app.showSheet(peopleSheet(app))),
      changeButton(app, table),
      !table.round &&
        !isReady(table, app.party.me) &&
        (play.ownSeat > 0 || isRunBy(table, app.party)) &&
        button(outcome === "solved" ? _("_Try Again") : _("_Rematch"), rematch, "go"),
    ),
  );
}
