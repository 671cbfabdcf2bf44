// The one thing that most needs saying now, with what can be done about it.

import { _, format, isolate } from "../gettext.js";
import { canCover, isAway, isCovered, isStillIn, seatOf } from "../state/table.js";
import { h } from "./dom.js";
import { playNextNotice, seatingNotice } from "./seating.js";
import { describeProposal } from "./team-phrases.js";
import { joinButton } from "./teams.js";
import { banner, button, spinner } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../play.js").Play} Play */

/** @param {App} app */
function connectionNotice({ party, session, play }) {
  const lines = [_("Reconnecting…")];
  if (party.stalled) lines[0] = _("The host is waiting for the other computers");
  if (session.overdue) lines[0] = _("The host does not answer. The party may be over.");
  if (play?.pending) lines.push(format(_("Your move %s is not confirmed yet."), play.pending.move));
  return h("div.banner.busy", { role: "status" }, spinner(), h("p", {}, lines.join("\n")));
}

/**
 * @param {App} app
 * @param {import("../net/protocol.js").Table} table
 */
function offerNotice(app, table) {
  const { id, offer } = table;
  if (!offer) return null;
  if (offer.within_team && seatOf(table, offer.player) !== seatOf(table, app.party.me)) return null;
  const draw = offer.kind === "draw";
  const answer = (/** @type {boolean} */ accept) => () => app.ask("answer", { table: id, accept });
  if (!offer.waiting.includes(app.party.me)) {
    return banner(
      offer.within_team
        ? _("Waiting for most of the team to agree")
        : draw
          ? _("Waiting for an answer to the offer of a draw")
          : _("Waiting for everybody to agree to the undo"),
      offer.player === app.party.me && button(_("_Cancel"), answer(false)),
    );
  }
  const name = app.party.nameOf(offer.player);
  const text = draw ? _("%s offers a draw") : _("%s asks to undo their last move");
  return banner(
    offer.within_team ? describeProposal(offer.kind, name) : format(text, isolate(name)),
    button(_("_Decline"), answer(false)),
    button(_("_Accept"), answer(true), "go"),
  );
}

/**
 * @param {App} app
 * @param {Play} play
 */
function absenceNotice(app, { table, shown, ownSeat, name }) {
  /**
   * @param {number} seat
   * @param {boolean} covered
   */
  const cover = (seat, covered) => () => app.ask("cover", { table: table.id, seat, covered });
  if (isStillIn(table, ownSeat) && isCovered(table, ownSeat)) {
    const takeBack = button(_("_Take Seat Back"), cover(ownSeat, false), "go");
    return banner(_("A bot is playing for you"), takeBack);
  }
  if (!isAway(table, shown.turn, app.party) || isCovered(table, shown.turn)) return null;
  return banner(
    format(_("Waiting for %s to come back"), isolate(name(shown.turn))),
    canCover(table, shown.turn, app.party) && button(_("Let a _Bot Play"), cover(shown.turn, true)),
  );
}

/**
 * @param {App} app
 * @param {Play} play
 */
function teamNotice(app, { table }) {
  const buttons = table.seats.map((_seat, i) => joinButton(app, table, i + 1));
  return buttons.some(Boolean) ? banner(_("You can join a team"), ...buttons) : null;
}

/**
 * For someone who is out of a match that goes on.
 * @param {App} app
 * @param {Play} play
 */
function placeNotice(app, { shown, table, ownSeat }) {
  const place = shown.places?.[ownSeat - 1];
  if (!place || shown.result) return null;
  const onlyBots = table.seats.every((seat, i) => seat.kind === "bot" || shown.status[i] !== "i");
  const skip = () => app.ask("skip", { table: table.id });
  return banner(
    format(_("You are out, in place %u of %u"), place, table.seats.length),
    onlyBots && !table.skipping && button(_("Skip to the End"), skip, "go"),
  );
}

/** @param {App} app */
export function notice(app) {
  const { party, play, waitingTable } = app;
  if (!party.connected || party.stalled) return connectionNotice(app);
  const here =
    seatingNotice(app) ??
    (play && (offerNotice(app, play.table) ?? absenceNotice(app, play) ?? teamNotice(app, play)));
  if (here || !waitingTable) return here || (play && placeNotice(app, play)) || playNextNotice(app);
  const back = button(_("_Return"), () => app.showTable(waitingTable.id), "go");
  return banner(_("Your table is waiting for you"), back);
}
