// Who plays at the table on show, and how they stand.

import { findGame } from "../boards/games.js";
import { _, C_, format } from "../gettext.js";
import { isAway, isCovered, isReady } from "../state/table.js";
import { h } from "./dom.js";
import { seatSheet } from "./teams.js";
import { ball, nameLabel } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../play.js").Play} Play */

/** @type {{seat: Element | null, room: string}} */
let revealed = { seat: null, room: "" };

/**
 * @param {App} app
 * @param {Play} play
 * @param {number} number
 */
function describeState({ party }, { shown, table }, number) {
  const covered = isCovered(table, number);
  const byBot = covered || table.seats[number - 1].kind === "bot";
  if (shown.result?.winner === number) return C_("player", "Winner");
  const status = shown.status[number - 1];
  if (status === "r" && !table.adjudicated) return C_("player", "Resigned");
  if (status === "r" || status === "o") return C_("player", "Out");
  if (byBot && shown.turn === number) return C_("player", "Thinking…");
  if (covered) return C_("player", "Bot playing");
  if (isAway(table, number, party)) return C_("player", "Away");
  return shown.turn === number ? C_("player", "To move") : "";
}

/**
 * With a bot's level, and after the match with whom a rematch waits for.
 * @param {App} app
 * @param {Play} play
 * @param {number} number
 */
function describeHolder(app, play, number) {
  const { shown, table } = play;
  const seat = table.seats[number - 1];
  const state = describeState(app, play, number);
  if (seat.kind === "bot")
    return [format(_("Level %u"), seat.strength), state].filter(Boolean).join(" · ");
  if (seat.kind !== "player" || !table.rematch || !shown.result || isAway(table, number, app.party))
    return state;
  return isReady(table, seat.id) ? C_("player", "Ready") : C_("player", "Not ready");
}

/**
 * @param {App} app
 * @param {Play} play
 * @param {number} number
 */
function seatRow(app, play, number) {
  const { shown, table, board } = play;
  const amount = shown.material[number - 1];
  const state = describeHolder(app, play, number);
  const spoken = [play.name(number), findGame(table.game)?.describeMaterial(amount), state];
  return h(
    "button.seat",
    {
      type: "button",
      key: number,
      "aria-label": spoken.filter(Boolean).join(", "),
      class: {
        lit: (shown.result?.winner ?? shown.turn) === number,
        out: shown.status[number - 1] !== "i",
        away: isAway(table, number, app.party),
        own: number === play.ownSeat,
      },
      vars: { color: play.look(number).color, share: amount / Math.max(1, ...shown.material) },
      onclick: () => app.showSheet(seatSheet(app, table, number, play.name(number))),
      onpointerenter: () => board.setHighlightedSeat(number),
      onpointerleave: () => board.setHighlightedSeat(0),
    },
    ball(play.look(number)),
    nameLabel(play.name(number)),
    h("span.amount", {}, amount),
    h("span.share"),
    h("span.state", {}, state),
  );
}

/**
 * @param {App} app
 * @param {Play} play
 */
export function seatList(app, play) {
  const rows = play.table.seats.map((_seat, i) => seatRow(app, play, i + 1));
  return h("section.seats", { class: { many: rows.length > 2 } }, rows);
}

/** Scrolls the list to the seat to move, or the winner's, and then leaves it to the reader. */
export function revealMover() {
  const seat = document.querySelector(".seat.lit");
  const room = [innerWidth, innerHeight, Boolean(document.querySelector(".result"))].join();
  if (seat instanceof HTMLElement && (seat !== revealed.seat || room !== revealed.room)) {
    const list = seat.parentElement;
    list?.scrollTo({
      left: seat.offsetLeft - (list.clientWidth - seat.offsetWidth) / 2,
      top: seat.offsetTop - (list.clientHeight - seat.offsetHeight) / 2,
      behavior: room === revealed.room ? "auto" : "instant",
    });
  }
  revealed = { seat, room };
}
