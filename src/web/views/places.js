// How a match went: the places, the series, the biggest chain and the moves.

import { findGame } from "../boards/games.js";
import { words } from "../boards/view.js";
import { _, C_, format, isolate, ngettext } from "../gettext.js";
import { h } from "./dom.js";
import { rankedTable } from "./score-table.js";
import { ball, button, nameLabel } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../play.js").Play} Play */

const MAX_MOVES = 100;

/**
 * @param {Play} play
 * @param {number} seat
 */
const seatBall = (play, seat) => ball(play.color(seat), play.symbol(seat));

/**
 * As in core/kex-places.h.
 * @param {number[]} places
 * @param {number} own
 */
const countPoints = (places, own) => places.reduce((sum, it) => sum + Math.sign(it - own) + 1, -1);

/** @param {Play} play of a finished match */
export function placeList(play) {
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
    who: [seatBall(play, i + 1), nameLabel(play.name(i + 1))],
    numbers: [countPoints(places, place), points[i]].slice(0, columns),
  }));
  const titles = [_("Points"), format(ngettext("Series of %u", "Series of %u", matches), matches)];
  rows.sort((a, b) => a.place - b.place);
  const props = { role: "group", tabindex: 0, "aria-label": _("Places") };
  return h("div.places", props, rankedTable(titles.slice(0, columns), rows));
}

/** @param {Play} play of a finished match */
export function biggestChain({ shown, table, name }) {
  const { biggest_seat: seat = 0, biggest_impact: count = 0 } = shown.result ?? {};
  const text = ngettext(
    "Biggest chain: %u explosion, by %s",
    "Biggest chain: %u explosions, by %s",
    count,
  );
  if (!findGame(table.game)?.hasChains) return null;
  return count > 1 && h("p.biggest", {}, format(text, count, isolate(name(seat))));
}

/**
 * For someone who is out of a match that goes on.
 * @param {App} app
 * @param {Play} play
 */
export function ownPlace(app, { shown, table, ownSeat }) {
  const place = shown.places?.[ownSeat - 1];
  if (!place || shown.result) return null;
  const onlyBots = table.seats.every((seat, i) => seat.kind === "bot" || shown.status[i] !== "i");
  const skip = () => app.ask("skip", { table: table.id });
  return h(
    "div.banner",
    { role: "alert", key: "out" },
    h("p", {}, format(_("You are out, in place %u of %u"), place, table.seats.length)),
    onlyBots && !table.skipping && button(_("Skip to the End"), skip, "go"),
  );
}

/**
 * Who made a move is known only for those that this page has seen.
 * @param {Play} play
 * @param {string} action
 * @param {number} index
 */
function moveRow(play, action, index) {
  const seen = play.seenMoves.get(index + 1);
  const resigner = Number(action.match(/^resign:(\d+)$/)?.[1] ?? 0);
  const seat = resigner || seen?.seat;
  const other = action === "draw" ? C_("result", "Draw") : action;
  const text = resigner ? C_("player", "Resigned") : (seen?.text ?? other);
  const who = seat
    ? h("span", { role: "img", "aria-label": play.name(seat) }, seatBall(play, seat))
    : null;
  return h("li", { key: index }, h("span.small", {}, index + 1), who, text);
}

/**
 * @param {App} app
 * @returns {import("../app.js").Sheet}
 */
export function movesSheet(app) {
  return () => {
    const { play } = app;
    const actions = words(play?.table.log).slice(0, play?.shown.ply);
    const rows = play ? actions.map((action, i) => moveRow(play, action, i)) : [];
    const list = h("ol.moves", {}, rows.slice(-MAX_MOVES).reverse());
    return {
      title: _("Moves"),
      body: [rows.length > 0 ? list : h("p.placeholder", {}, _("No moves yet"))],
    };
  };
}
