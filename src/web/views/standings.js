// The party's standings: in the lobby, and once the party is over.

import { _ } from "../gettext.js";
import { listStandings, loadStandings } from "../state/scoreboard.js";
import { isRunning } from "../state/tournament.js";
import { confirmFirst } from "./actions.js";
import { h } from "./dom.js";
import { saveButton, scoreTable } from "./score-table.js";
import { button, section } from "./widgets.js";

/** @typedef {import("../app.js").App} App */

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
  if (rows.length === 0) return null;
  const reset = party.moderating && !isRunning(party) && resetButton(app);
  const actions = h("div.actions", {}, saveButton(rows), reset);
  return section(_("Standings"), scoreTable(app, rows, 3), actions);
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
