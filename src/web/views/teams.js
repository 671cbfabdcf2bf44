// Choosing teams, and showing and joining them.

import { findGame } from "../boards/games.js";
import { _, C_, format, isolate, N_ } from "../gettext.js";
import { LEVELS, MAX_NAME_CHARS } from "../net/protocol.js";
import { isRunBy, seatOf } from "../state/table.js";
import { canJoin, MAX_TEAMS, readTeamPlan, teamAt } from "../state/teams.js";
import { requestItem } from "./actions.js";
import { h } from "./dom.js";
import { describeTurn, nameHolder } from "./phrases.js";
import { playerSheet } from "./player-sheet.js";
import { explainMode, nameTeam } from "./team-phrases.js";
import { button, choice, field, renameForm, section, stepper } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../net/protocol.js").Table} Table */
/** @typedef {import("../net/protocol.js").Team} Team */
/** @typedef {import("../state/teams.js").TeamPlan} TeamPlan */

// By the number of teams.
const CHOICES = [
  N_("Everyone for Themselves"),
  N_("Everyone Against the Bot"),
  N_("Two Teams"),
  N_("Three Teams"),
  N_("Four Teams"),
];

/**
 * @param {number} sides that the game has at most
 * @param {TeamPlan} plan
 * @param {(plan: TeamPlan) => void} choose
 */
export function teamChooser(sides, plan, choose) {
  /** @type {[number, string][]} */
  const counts = CHOICES.slice(0, Math.min(sides, MAX_TEAMS) + 1).map((text, i) => [i, _(text)]);
  /** @type {[Team["mode"], string][]} */
  const modes = [
    ["turns", _("Taking Turns")],
    ["vote", _("Voting")],
  ];
  // A whole room has more to do when all vote.
  /** @param {number} teams */
  const setTeams = (teams) =>
    choose({ ...plan, teams, mode: teams === 1 ? "vote" : plan.teams > 1 ? plan.mode : "turns" });
  const setLevel = (/** @type {number} */ strength) => choose({ ...plan, strength });
  return section(
    _("Teams"),
    choice(_("Teams"), counts, plan.teams, setTeams),
    plan.teams > 0 &&
      choice(_("How a Team Moves"), modes, plan.mode, (mode) => choose({ ...plan, mode })),
    plan.teams > 0 && h("p.small", {}, explainMode(plan.mode)),
    plan.teams === 1 &&
      h("div.list", {}, stepper(_("Bot Level"), plan.strength, [1, LEVELS], setLevel)),
  );
}

/**
 * For the waiting room: the choice, or for others what was chosen.
 * @param {App} app
 * @param {Table} table
 */
export function teamSetup(app, table) {
  const plan = readTeamPlan(table);
  if (!isRunBy(table, app.party) || !app.party.features.includes("teams"))
    return plan.teams > 0 && h("p.small", {}, explainMode(plan.mode));
  const sides = findGame(table.game)?.maxSeats ?? 2;
  return teamChooser(sides, plan, (next) => app.ask("set-teams", { table: table.id, ...next }));
}

/**
 * @param {App} app
 * @param {Team} team
 */
export function listMembers({ party }, { members }) {
  const names = members.map((member) => isolate(nameHolder(party, member)));
  return names.join(", ") || _("A bot plays until someone joins");
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {number} number
 */
export function joinButton(app, table, number) {
  const team = teamAt(table, number);
  if (!team || !canJoin(table, number, app.party.me)) return null;
  const join = () => app.ask("sit", { table: table.id, seat: number });
  const label = format(_("Join %s"), isolate(nameTeam(team)));
  return table.state === "waiting"
    ? button(C_("team", "Join"), join, "plain", { "aria-label": label })
    : button(label, join, "go");
}

/**
 * @param {App} app
 * @param {Table} table
 */
function teamNameForm(app, table) {
  const props = { name: "name", maxlength: MAX_NAME_CHARS, autocomplete: "off", dir: "auto" };
  return renameForm(field(_("Rename Team"), "", props), async (name) => {
    if (await app.ask("name-team", { table: table.id, name })) app.showSheet(null);
  });
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {number} number
 */
function botItems(app, table, number) {
  const team = teamAt(table, number);
  if (team?.mode !== "turns" || table.state !== "waiting" || !isRunBy(table, app.party))
    return null;
  const bot = team.members.filter((it) => it.kind === "bot").pop();
  return h(
    "div.list",
    {},
    requestItem(app, _("Add Bot"), "add-bot", { table: table.id, seat: number }),
    bot && requestItem(app, _("Remove Bot"), "remove-bot", { table: table.id, player: bot.id }),
  );
}

/**
 * A seat's sheet, with what a team adds to it.
 * @param {App} app
 * @param {Table} table
 * @param {number} number
 * @param {string} name
 * @returns {import("../app.js").Sheet}
 */
export function seatSheet(app, table, number, name) {
  const sheet = playerSheet(app, table.seats[number - 1], name);
  const team = teamAt(table, number);
  if (!team) return sheet;
  const own = seatOf(table, app.party.me) === number;
  return () => ({
    title: name,
    body: [
      h("p", {}, listMembers(app, team)),
      own && teamNameForm(app, table),
      botItems(app, table, number),
      ...sheet().body,
    ],
  });
}

/**
 * Whose turn it is, down to a team's member.
 * @param {App} app
 * @param {import("../play.js").Play} play
 */
export function describePlayTurn({ party }, play) {
  const { table, shown } = play;
  const team = teamAt(table, shown.turn);
  if (!team || (play.ownTurn && team.mode === "turns"))
    return describeTurn(shown, play.ownSeat, play.name);
  if (play.ownTurn) {
    const own = play.votes?.votes?.find((it) => it.players?.includes(party.me));
    return own ? format(_("You Voted for %s"), own.move) : _("Your Vote");
  }
  // While a move is being shown, the table already names the member after.
  const mover = shown === table.view && team.members.find((it) => it.id === team.mover);
  return format(_("%s’s Turn"), isolate(mover ? nameHolder(party, mover) : nameTeam(team)));
}
