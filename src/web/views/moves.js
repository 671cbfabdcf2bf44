// The latest moves of the match on show.

import { words } from "../boards/view.js";
import { _, C_ } from "../gettext.js";
import { h } from "./dom.js";
import { ball } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../play.js").Play} Play */

const MAX_MOVES = 100;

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
    ? h("span", { role: "img", "aria-label": play.name(seat) }, ball(play.look(seat)))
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
