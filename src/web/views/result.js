// How the match ended, once the board has got there.

import { _ } from "../gettext.js";
import { isRunBy } from "../state/table.js";
import { h } from "./dom.js";
import { peopleSheet } from "./people.js";
import { describeResult, describeTurn } from "./phrases.js";
import { ball, button, icon } from "./widgets.js";

/** @typedef {import("../play.js").Play} Play */

const CONFETTI = 36;

/**
 * @param {import("../app.js").App} app
 * @param {Play} play
 */
export function resultCard(app, play) {
  const { shown, table } = play;
  if (!shown.result) return null;
  const { winner, outcome } = shown.result;
  const rematch = () => app.ask("rematch", { table: table.id, revision: table.revision });
  return h(
    "section.result",
    { role: "alert", vars: { color: winner ? play.color(winner) : null } },
    winner ? ball(play.color(winner), winner) : icon(outcome === "draw" ? "people" : "trophy"),
    h(
      "div.titles",
      {},
      h("h2", {}, describeTurn(shown, play.ownSeat, play.name)),
      h("p", {}, describeResult(table, shown, play.name)),
    ),
    h(
      "div.actions",
      {},
      button(_("Standings"), () => app.showSheet(peopleSheet(app))),
      (play.ownSeat > 0 || isRunBy(table, app.party)) &&
        button(outcome === "solved" ? _("_Try Again") : _("_Rematch"), rematch, "go"),
    ),
  );
}

/** @param {Play} play */
export function confetti({ shown, ownSeat }) {
  if (!ownSeat || shown.result?.winner !== ownSeat) return null;
  // Multiples of irrational numbers scatter evenly, and alike each time this is drawn.
  const pieces = Array.from({ length: CONFETTI }, (_piece, i) =>
    h("i", { vars: { x: (i * 0.618) % 1, lag: (i * Math.SQRT2) % 1, hue: i * 47 } }),
  );
  return h("div.confetti", { "aria-hidden": true }, pieces);
}
