// The party's standings: in the lobby, on the big screen, and once the party is over.

import { _ } from "../gettext.js";
import { listStandings, loadStandings } from "../state/scoreboard.js";
import { isRunning } from "../state/tournament.js";
import { confirmFirst } from "./actions.js";
import { h } from "./dom.js";
import { saveButton, scoreTable } from "./score-table.js";
import { tournamentCard } from "./tournament.js";
import { button, section } from "./widgets.js";

/** @typedef {import("../app.js").App} App */

const placeholder = () => h("p.placeholder", {}, _("Nobody has finished a match yet"));

/** @param {App} app */
function resetButton(app) {
  const text = _("Everybody starts again with no points.");
  const reset = () => app.ask("reset-standings");
  return button(_("Reset…"), () =>
    confirmFirst(app, [_("Reset the Standings?"), text, _("Reset")], reset),
  );
}

/** @param {App} app */
export function standings(app) {
  const { party } = app;
  const rows = listStandings(party);
  if (rows.length === 0) return section(_("Standings"), placeholder());
  const reset = party.moderating && !isRunning(party) && resetButton(app);
  const actions = h("div.actions", {}, saveButton(rows), reset);
  return section(_("Standings"), scoreTable(app, rows, 3), actions);
}

/**
 * For the whole room, so without buttons. Its sizes follow the font's.
 * @param {App} app
 */
export function standingsOrRound(app) {
  if (app.party.tournament) return tournamentCard(app, true);
  const rows = listStandings(app.party);
  return section(_("Standings"), rows.length > 0 ? scoreTable(null, rows, 1) : placeholder());
}

/**
 * Nothing, unless this browser has been at a party here.
 * @param {App} app
 */
export function pastStandingsButton(app) {
  const kept = loadStandings();
  if (!kept) return null;
  /**
   * @param {string} title
   * @param {typeof kept.standings} rows
   */
  const part = (title, rows) =>
    rows.length > 0 && section(title, scoreTable(null, rows, 3), saveButton(rows));
  const body = () => [part(_("Tournament"), kept.tournament), part(_("Standings"), kept.standings)];
  return button(_("Past Standings"), () =>
    app.showSheet(() => ({ title: kept.party, body: body() })),
  );
}
