// A tournament: what comes next, its standings, and the podium.

import { _, C_, format, isolate } from "../gettext.js";
import { listEntrants } from "../state/scoreboard.js";
import { isOrganiser, isRunning } from "../state/tournament.js";
import { confirmFirst } from "./actions.js";
import { h } from "./dom.js";
import { saveButton, scoreTable } from "./score-table.js";
import { button, confetti, dot, icon } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../state/party.js").Party} Party */
/** @typedef {import("../state/tournament.js").Entrant} Entrant */
/** @typedef {import("../state/tournament.js").Tournament} Tournament */

export const describeRules = () =>
  _(
    "You score for everyone you outlast, and the final decides the top places. Ties go to more wins, then to stronger opponents, then by lot.",
  );

/** @param {Tournament} tournament */
function describeRound({ stage, round, rounds }) {
  if (round > rounds) return stage === "playing" ? _("The Final") : _("The Final Is Next");
  return format(
    stage === "playing" ? _("Round %u of %u") : _("Round %u of %u Is Next"),
    round,
    rounds,
  );
}

/**
 * @param {Party} party
 * @param {Entrant} entrant
 */
const isPlaying = (party, entrant) => party.tables.get(entrant.table)?.state === "playing";

/**
 * @param {Party} party
 * @param {Tournament} tournament
 * @param {Entrant} own
 */
function describeNext(party, { stage, round, rounds, deadline }, own) {
  if (isPlaying(party, own)) return _("Your match is under way.");
  if (own.resting) return _("You are sitting out.");
  if (stage === "break" && !deadline) return _("Waiting for more players.");
  if (round > rounds && stage === "playing") return _("The podium comes next.");
  if (round > rounds)
    return own.finalist ? _("You are in the final!") : _("You will watch the final.");
  if (stage === "break") return _("You will be taken to your table.");
  if (own.bye) return _("You have a bye, and get the points of a win.");
  if (own.table || round === rounds) return _("Waiting for the round to end.");
  return _("You play from the next round on.");
}

/**
 * @param {Party} party
 * @param {Entrant} entrant
 */
function describeEntrant(party, entrant) {
  if (entrant.finalist) return C_("entrant", "Final");
  if (!isRunning(party)) return "";
  const table = party.tables.get(entrant.table);
  if (table && isPlaying(party, entrant)) return format(_("Table %u"), table.number);
  if (entrant.bye) return C_("entrant", "Bye");
  if (entrant.resting) return C_("entrant", "Sits out");
  return party.players.get(entrant.id)?.present ? "" : C_("player", "Away");
}

/** @param {Tournament} tournament */
function countdown({ deadline }) {
  const seconds = Math.max(0, Math.ceil(((deadline ?? 0) - Date.now()) / 1000));
  return deadline ? h("span.countdown", { role: "timer" }, seconds) : null;
}

/**
 * It keeps out of the way of a tournament's match.
 * @param {App} app
 */
export function tournamentBar(app) {
  const { party, play } = app;
  const { tournament } = party;
  if (!tournament || !isRunning(party) || (play?.table.round && !play.shown.result)) return null;
  const { standings, deadline, round, rounds } = tournament;
  const own = standings.find((it) => it.id === party.me);
  const outlook = [own ? describeNext(party, tournament, own) : _("The tournament is full")];
  if (own?.played) {
    outlook.push(
      format(_("Your place: %u. Your points: %u."), standings.indexOf(own) + 1, own.points),
    );
  }
  const rest = () => app.ask("sit-out", { resting: !own?.resting });
  return h(
    "section.tournament-bar",
    {},
    countdown(tournament),
    h("div.words", { role: "status" }, h("h2", {}, describeRound(tournament)), outlook.join(" ")),
    h(
      "div.buttons",
      {},
      Boolean(deadline) &&
        isOrganiser(party) &&
        button(_("Start Now"), () => app.ask("start-round", { round }), "go"),
      own &&
        (own.resting || round <= rounds || Boolean(deadline)) &&
        button(own.resting ? _("Take Part") : _("Sit Out"), rest),
    ),
  );
}

/**
 * Nothing, unless a tournament is over.
 * @param {App} app
 */
export function podium({ party, colors }) {
  if (party.tournament?.stage !== "over") return null;
  const rows = listEntrants(party);
  if (rows.length === 0) return null;
  const steps = rows
    .slice(0, 3)
    .map(({ id, place, name }) =>
      h(
        "li",
        { "data-place": place },
        place === 1 && icon("trophy"),
        dot(colors.ofPlayer(id)),
        h("bdi", {}, name),
        h("span.block", {}, place),
      ),
    );
  const title = format(_("%s Wins the Tournament"), isolate(rows[0].name));
  return [h("h2.champion", { role: "alert" }, title), h("ol.podium", {}, steps), confetti()];
}

/**
 * @param {App} app
 * @param {Tournament} tournament
 */
function organiserButtons(app, { stage, round }) {
  const endRound = () => {
    const text = _("In each unfinished match, who has more on the board places higher.");
    confirmFirst(app, [_("End the Round Now?"), text, _("End Round")], () =>
      app.ask("end-round", { round }),
    );
  };
  const end = () => {
    const text = _("The standings as they are decide the podium.");
    confirmFirst(
      app,
      [_("End the Tournament Now?"), text, _("End Tournament")],
      () => isRunning(app.party) && app.ask("end-tournament"),
    );
  };
  if (stage === "over") return [button(_("Put Away"), () => app.ask("end-tournament"))];
  return [
    stage === "playing" && button(_("End Round…"), endRound),
    button(_("End Tournament…"), end),
  ];
}

/**
 * @param {App} app
 * @param {Tournament} tournament
 * @param {number} columns
 */
function entrantTable(app, { standings }, columns) {
  const notes = standings.map((entrant) => describeEntrant(app.party, entrant));
  return scoreTable(app, listEntrants(app.party), columns, notes);
}

/**
 * For the whole room: it names the round, and has no buttons.
 * @param {App} app
 * @param {Tournament} tournament
 */
export function roundCard(app, tournament) {
  const title = tournament.stage === "over" ? _("Tournament") : describeRound(tournament);
  const heading = h("h2", {}, countdown(tournament), title);
  return h("section.tournament", {}, heading, entrantTable(app, tournament, 1));
}

/** @param {App} app */
export function tournamentCard(app) {
  const { party } = app;
  const { tournament } = party;
  if (!tournament?.standings.length) return null;
  const buttons = isOrganiser(party) && organiserButtons(app, tournament);
  return h(
    "section.tournament",
    {},
    podium(app) ?? h("h2", {}, _("Tournament")),
    entrantTable(app, tournament, 2),
    h("p.small", {}, describeRules()),
    h("div.actions", {}, buttons, saveButton(listEntrants(party))),
  );
}
