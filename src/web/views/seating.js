// How a table follows its people: challenges, changes, pause and Play Next.

import { findGame } from "../boards/games.js";
import { _, format } from "../gettext.js";
import { canPlayNext, findChallenge, isRunBy } from "../state/table.js";
import { requestItem } from "./actions.js";
import { listPlayers } from "./phrases.js";
import { setupSheet } from "./setup.js";
import { banner, button, menuItem } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Table} Table */

/**
 * @param {App} app
 * @param {Table} table
 */
export function changeButton(app, table) {
  const change = () => app.showSheet(setupSheet(app, table));
  return isRunBy(table, app.party) && button(_("Change Table…"), change);
}

/**
 * @param {App} app
 * @param {Table} table
 */
export function pauseItem(app, table) {
  const label = table.paused ? _("Resume") : _("Pause");
  const offered = table.state === "playing" && isRunBy(table, app.party);
  return offered && requestItem(app, label, "pause", { table: table.id, paused: !table.paused });
}

/**
 * @param {App} app
 * @param {number} to
 */
export function challengeItem(app, to) {
  const challenge = () => {
    app.showSheet(null);
    app.enter("challenge", { to, game: app.table?.game ?? "kex" });
  };
  return app.party.players.get(to)?.present && menuItem(_("Challenge"), challenge);
}

/**
 * @param {App} app
 * @param {Table} table
 */
function challengeNotice(app, { id, opener, game }) {
  const title = findGame(game)?.title ?? game;
  return banner(
    format(_("%s challenges you to %s"), listPlayers(app.party, [opener]), title),
    button(_("_Decline"), () => app.ask("decline", { table: id })),
    button(_("_Accept"), () => app.enter("sit", { table: id }), "go"),
  );
}

/**
 * What goes before the table's other notices.
 * @param {App} app
 */
export function seatingNotice(app) {
  const { party, table } = app;
  const challenge = findChallenge(party);
  if (challenge) return challengeNotice(app, challenge);
  if (!table?.paused || table.offer?.waiting.includes(party.me)) return null;
  const resume = () => app.ask("pause", { table: table.id, paused: false });
  const control = isRunBy(table, party) && button(_("Resume"), resume, "go");
  return banner(_("The match is paused"), control);
}

/** @param {App} app */
export function playNextNotice(app) {
  const { party, table } = app;
  if (!table) return null;
  /** @param {boolean} wanted */
  const ask = (wanted) => () => app.ask("play-next", { table: table.id, wanted });
  if (table.queue?.includes(party.me)) {
    return banner(_("You get the next seat there is"), button(_("Just Watch"), ask(false)));
  }
  if (!canPlayNext(table, party.me)) return null;
  return banner(_("You are watching"), button(_("Play Next"), ask(true), "go"));
}
