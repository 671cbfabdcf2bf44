// How a table follows its people: challenges, pause, Play Next, and a rematch that waits.

import { findGame } from "../boards/games.js";
import { _, format, isolate, ngettext } from "../gettext.js";
import { canPlayNext, findChallenge, isReady, isRunBy } from "../state/table.js";
import { requestItem } from "./actions.js";
import { setupSheet } from "./setup.js";
import { banner, button, menuItem } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Table} Table */

const MOST_NAMES = 2;

/**
 * @param {App} app
 * @param {number[]} ids
 * @param {number} [most]
 */
export function listNames({ party }, ids, most = MOST_NAMES) {
  const named = ids.length > most + 1 ? ids.slice(0, most) : ids;
  const names = named.map((id) => isolate(party.nameOf(id))).join(", ");
  const rest = ids.length - named.length;
  return rest ? format(ngettext("%s and %u more", "%s and %u more", rest), names, rest) : names;
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {boolean} [force]
 */
export function askRematch(app, { id, revision }, force) {
  return app.ask("rematch", { table: id, revision, force });
}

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
    format(_("%s challenges you to %s"), listNames(app, [opener]), title),
    button(_("_Decline"), () => app.ask("decline", { table: id })),
    button(_("_Accept"), () => app.enter("sit", { table: id }), "go"),
  );
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {NonNullable<Table["rematch"]>} rematch
 */
function rematchNotice(app, table, { player, waiting }) {
  if (!isReady(table, app.party.me)) {
    const ready = button(_("I’m Ready"), () => askRematch(app, table), "go");
    return banner(format(_("%s wants a rematch"), listNames(app, [player])), ready);
  }
  return banner(
    format(_("The rematch waits for %s"), listNames(app, waiting)),
    isRunBy(table, app.party) && button(_("Start Now"), () => askRematch(app, table, true)),
  );
}

/**
 * What goes before the table's other notices.
 * @param {App} app
 */
export function seatingNotice(app) {
  const { party, table, play } = app;
  const challenge = findChallenge(party);
  if (challenge) return challengeNotice(app, challenge);
  if (table?.rematch && play?.shown.result && !canPlayNext(table, party.me)) {
    return rematchNotice(app, table, table.rematch);
  }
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
