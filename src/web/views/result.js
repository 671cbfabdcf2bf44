// How the match ended, once the board has got there: the places, the series, and a rematch.

import { findGame } from "../boards/games.js";
import { _, C_, format, isolate, ngettext } from "../gettext.js";
import { isReady, isRunBy } from "../state/table.js";
import { h } from "./dom.js";
import { peopleSheet } from "./people.js";
import { describeResult, describeTurn, listPlayers } from "./phrases.js";
import { rankedTable } from "./score-table.js";
import { changeButton } from "./seating.js";
import { ball, button, fitName, icon, iconButton, nameLabel } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../play.js").Play} Play */

/**
 * As in core/kex-places.h.
 * @param {number[]} places
 * @param {number} own
 */
const countPoints = (places, own) => places.reduce((sum, it) => sum + Math.sign(it - own) + 1, -1);

/**
 * @param {Play} play
 * @param {number} index of a seat
 */
function waitingNote({ table }, index) {
  const seat = table.seats[index];
  const awaited = seat.kind === "player" && table.rematch?.waiting.includes(seat.id);
  return awaited && h("span.note", {}, C_("player", "Not ready"));
}

/** @param {Play} play of a finished match */
function placeList(play) {
  const { shown, table } = play;
  const { places = [] } = shown;
  const { matches = 0, points = [] } = table.series ?? {};
  if (places.length <= 2 && matches <= 1) return null;
  // A tournament scales the points to its table size, and its standings show that.
  const columns = table.round ? 0 : matches > 1 ? 2 : 1;
  const rows = places.map((place, i) => ({
    place,
    medal: true,
    own: i + 1 === play.ownSeat,
    who: [ball(play.look(i + 1)), nameLabel(play.name(i + 1)), waitingNote(play, i)],
    numbers: [countPoints(places, place), points[i]].slice(0, columns),
  }));
  const titles = [_("Points"), format(ngettext("Series of %u", "Series of %u", matches), matches)];
  rows.sort((a, b) => a.place - b.place);
  const props = { role: "group", tabindex: 0, "aria-label": _("Places") };
  return h("div.places", props, rankedTable(titles.slice(0, columns), rows));
}

/** @param {Play} play of a finished match */
function biggestChain({ shown, table, name }) {
  const { biggest_seat: seat = 0, biggest_impact: count = 0 } = shown.result ?? {};
  const text = ngettext(
    "Biggest chain: %u explosion, by %s",
    "Biggest chain: %u explosions, by %s",
    count,
  );
  if (!findGame(table.game)?.hasChains || table.seats.length === 1) return null;
  return count > 1 && h("p.biggest", {}, format(text, count, isolate(name(seat))));
}

/**
 * @param {App} app
 * @param {Play} play
 */
function rematchState({ party }, { table }) {
  if (!table.rematch) return null;
  const text = isReady(table, party.me)
    ? format(_("The rematch waits for %s"), listPlayers(party, table.rematch.waiting))
    : format(_("%s wants a rematch"), listPlayers(party, [table.rematch.player]));
  return h("p.rematch", {}, text);
}

/**
 * @param {App} app
 * @param {Play} play
 */
function rematchButton(app, { table, shown, ownSeat }) {
  const runs = isRunBy(table, app.party);
  /** @param {boolean} force */
  const ask = (force) => () =>
    app.ask("rematch", { table: table.id, revision: table.revision, force });
  if (table.round || (!ownSeat && !runs)) return null;
  if (isReady(table, app.party.me)) return runs && button(_("Start Now"), ask(true));
  const again = shown.result?.outcome === "solved" ? _("_Try Again") : _("_Rematch");
  return button(table.rematch ? _("I’m Ready") : again, ask(false), "go");
}

/**
 * @param {App} app
 * @param {Play} play
 */
export function resultCard(app, play) {
  const { shown, table } = play;
  if (!shown.result) return null;
  const { winner, outcome } = shown.result;
  const buttons = [changeButton(app, table), rematchButton(app, play)];
  const standings = () => app.showSheet(peopleSheet(app));
  return h(
    "section.result",
    { role: "alert", vars: { color: winner ? play.look(winner).color : null } },
    h(
      "header",
      {},
      winner ? ball(play.look(winner)) : icon(outcome === "draw" ? "people" : "trophy"),
      h(
        "div.titles",
        {},
        h("h2", {}, fitName(describeTurn(shown, play.ownSeat, play.name))),
        h("p", {}, fitName(describeResult(table, shown, play.name))),
      ),
      outcome !== "solved" && iconButton("trophy", _("Standings"), standings),
    ),
    biggestChain(play),
    placeList(play),
    rematchState(app, play),
    buttons.some(Boolean) && h("div.actions", {}, buttons),
  );
}
