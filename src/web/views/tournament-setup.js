// Starting a tournament.

import { GAMES } from "../boards/games.js";
import { _, format } from "../gettext.js";
import * as plans from "../state/tournament.js";
import { h } from "./dom.js";
import { describeRules } from "./tournament.js";
import { button, gameChooser, stepper } from "./widgets.js";

/** @typedef {import("../app.js").App} App */

/**
 * @param {plans.Plan} plan
 * @param {number} people
 */
function summarize(plan, people) {
  if (people < plans.MIN_ENTRANTS) return _("A tournament needs at least three players");
  const text = _("%u players, and a final for the best %u.\nIt will take about %u minutes.");
  return format(text, people, plans.countFinalists(plan, people), plans.estimateMinutes(plan));
}

/**
 * @param {App} app
 * @returns {import("../app.js").Sheet}
 */
export function tournamentSheet(app) {
  const plan = plans.suggestPlan(GAMES[0], plans.countCandidates(app.party));
  /** @param {Partial<plans.Plan>} changes */
  const change = (changes) => {
    Object.assign(plan, changes);
    app.update();
  };
  const start = () => {
    app.showSheet(null);
    app.ask("start-tournament", { game: plan.game.id, table_size: plan.size, rounds: plan.rounds });
  };
  return () => {
    const people = plans.countCandidates(app.party);
    const largest = Math.min(plan.game.maxSeats, plans.MAX_TABLE);
    return {
      title: _("New Tournament"),
      body: [
        gameChooser(plan.game, (game) => change(plans.suggestPlan(game, people))),
        h(
          "div.list",
          {},
          largest > 2 &&
            stepper(_("Table Size"), plan.size, [2, largest], (size) => change({ size })),
          stepper(_("Rounds"), plan.rounds, [1, plans.MAX_ROUNDS], (rounds) => change({ rounds })),
        ),
        h("p.estimate", { role: "status" }, summarize(plan, people)),
        h("p.small", {}, describeRules()),
      ],
      actions: [button(_("_Start"), start, "go", { disabled: people < plans.MIN_ENTRANTS })],
    };
  };
}
