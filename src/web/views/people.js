// The standings, everybody in the party, and how more get in.

import { _, C_ } from "../gettext.js";
import { identify } from "../state/party.js";
import { settings } from "../state/settings.js";
import { isIdle } from "../state/table.js";
import { ADDRESS, formatCode } from "../state/visit.js";
import { h } from "./dom.js";
import { playerSheet } from "./player-sheet.js";
import { standings } from "./standings.js";
import { tournamentCard } from "./tournament.js";
import { ball, nameLabel, section } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Player} Player */

/**
 * @param {App} app
 * @param {Player} player
 */
export function describePlayer({ party }, player) {
  if (player.id === party.me) return _("You");
  if (!player.present) return C_("player", "Away");
  if (settings.muted.includes(identify(player))) return C_("player", "Muted");
  if (player.key === party.hostKey) return C_("player", "Host");
  return player.moderator ? C_("player", "Moderator") : "";
}

/**
 * @param {App} app
 * @param {Player} player
 */
export const playerBall = ({ colors }, { id, look }) =>
  ball({ color: colors.ofPlayer(id), symbol: look });

/**
 * @param {App} app
 * @param {Player} player
 */
function playerRow(app, player) {
  const { id } = player;
  const name = app.party.nameOf(id);
  const onclick = () => app.showSheet(playerSheet(app, { kind: "player", id }, name));
  return h(
    "button.item",
    { type: "button", key: id, class: { away: !player.present }, onclick },
    playerBall(app, player),
    nameLabel(name),
    h("span.state", {}, describePlayer(app, player)),
    isIdle(player, app.party) && h("span.idle", {}, C_("player", "Idle")),
  );
}

/** @param {App} app */
export function people(app) {
  const rows = [...app.party.players.values()]
    .sort((a, b) => Number(b.present) - Number(a.present))
    .map((player) => playerRow(app, player));
  return [standings(app), section(_("In This Party"), h("div.list", {}, rows))];
}

/** @param {App} app */
export function invitation({ session }) {
  const card = h("p.invitation", {}, ADDRESS, h("strong", {}, formatCode(session.code)));
  return section(_("Invite Friends"), card);
}

/**
 * @param {App} app
 * @returns {import("../app.js").Sheet}
 */
export function peopleSheet(app) {
  return () => ({
    title: _("Players"),
    body: [tournamentCard(app), ...people(app), invitation(app)],
  });
}
