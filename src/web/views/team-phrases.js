// Teams and their votes in words: the window's.

import { _, format, isolate, N_, ngettext } from "../gettext.js";

/** @typedef {import("../net/protocol.js").Team} Team */
/** @typedef {import("../net/protocol.js").Votes} Votes */

const NAMES = [N_("Team Alpha"), N_("Team Beta"), N_("Team Gamma"), N_("Team Delta")];
const PROPOSALS = {
  resign: N_("%s wants your team to resign"),
  draw: N_("%s wants your team to offer a draw"),
  undo: N_("%s wants your team to ask for an undo"),
};

/** @param {Team} team */
export function nameTeam({ name, number }) {
  return name ?? (NAMES[number - 1] ? _(NAMES[number - 1]) : format(_("Team %u"), number));
}

/** @param {Votes} votes */
export function countVotes({ voted, voters }) {
  return format(ngettext("%u of %u has voted", "%u of %u have voted", voted), voted, voters);
}

/** @param {Votes} votes */
export function describeVotes(votes) {
  const leader = votes.votes?.[0];
  return leader ? format(_("%s · %s leads"), countVotes(votes), leader.move) : countVotes(votes);
}

/**
 * @param {keyof PROPOSALS} kind
 * @param {string} name
 */
export const describeProposal = (kind, name) => format(_(PROPOSALS[kind]), isolate(name));

/** @param {Team["mode"]} mode */
export function explainMode(mode) {
  return mode === "turns"
    ? _("The members make the team’s moves in rotation. Who is away is skipped.")
    : _(
        "The move with most votes is played when all have voted or the time is up. A tie goes to the oldest vote.",
      );
}
