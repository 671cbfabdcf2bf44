// Opening a table, and changing it between its matches.

import { findGame, GAMES, variantLabel } from "../boards/games.js";
import { _, C_, format } from "../gettext.js";
import { LEVELS } from "../net/protocol.js";
import { h } from "./dom.js";
import { describeTimer } from "./phrases.js";
import { teamChooser } from "./teams.js";
import { button, choice, gameChooser, menuItem, section, stepper } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {(changes: Partial<typeof plan>) => void} Change */

const TIMERS = [0, 15, 30, 60, 120];
const CUSTOM = "";
const AUTOMATIC = "auto";

/** Kept for the next table. */
const plan = {
  game: GAMES[0],
  /** @type {string | null} null for the first choice */
  variant: null,
  width: 8,
  height: 8,
  seats: 2,
  bots: 0,
  strength: 3,
  timer: 0,
  shuffle: true,
  /** @type {import("../state/teams.js").TeamPlan} */
  teams: { teams: 0, mode: "turns", strength: 3 },
  flexible: true,
};

const hasChoiceOfSeats = () => plan.game.maxSeats > plan.game.minSeats;
const isFlexible = () => plan.flexible && hasChoiceOfSeats();
const countMostBots = () => (isFlexible() ? plan.game.maxSeats : plan.seats) - 1;
const countFree = () => (isFlexible() ? 0 : plan.seats - 1 - plan.bots);
const startsAtOnce = () => !isFlexible() && countFree() === 0;

/** What `open` and `configure` share. */
function describePlan() {
  const { game, width, height, flexible, timer } = plan;
  const variant = plan.variant ?? AUTOMATIC;
  const named = variant === AUTOMATIC ? game.variants[0].id : variant;
  return {
    game: game.id,
    variant: variant === CUSTOM ? format("%ux%u", width, height) : named,
    auto_board: variant === AUTOMATIC || !game.maxSide,
    flexible,
    turn_seconds: timer,
  };
}

/** @param {import("../net/protocol.js").Table} table */
function adopt(table) {
  const game = findGame(table.game) ?? GAMES[0];
  const [width = plan.width, height = plan.height] = table.variant.match(/\d+/g)?.map(Number) ?? [];
  const variant = game.variants.some(({ id }) => id === table.variant) ? table.variant : CUSTOM;
  Object.assign(plan, {
    game,
    width,
    height,
    seats: table.seats.length,
    timer: table.turn_seconds,
  });
  plan.variant = table.auto_board && game.maxSide ? AUTOMATIC : variant;
  plan.flexible = Boolean(table.flexible);
}

/** @param {Change} change */
function boardSection(change) {
  const { game } = plan;
  /** @type {[string, string][]} */
  const variants = game.variants.map(({ id }) => [id, variantLabel(game, id)]);
  /** @type {[number, number]} */
  const sides = [game.minSide, game.maxSide];
  if (game.maxSide) variants.push([CUSTOM, _("Other Size")]);
  if (game.maxSide) variants.unshift([AUTOMATIC, C_("board size", "Auto")]);
  const chosen = plan.variant ?? variants[0][0];
  return section(
    game.variantTitle,
    choice(game.variantTitle, variants, chosen, (variant) => change({ variant })),
    chosen === CUSTOM &&
      h(
        "div.list",
        {},
        stepper(_("Width"), plan.width, sides, (width) => change({ width })),
        stepper(_("Height"), plan.height, sides, (height) => change({ height })),
      ),
  );
}

/** @param {Change} change */
function seatControls(change) {
  const { game, seats, flexible } = plan;
  const range = /** @type {[number, number]} */ ([game.minSeats, game.maxSeats]);
  if (!hasChoiceOfSeats()) return [];
  return [
    menuItem(_("Seat Whoever Comes"), () => change({ flexible: !flexible }), flexible),
    !flexible && stepper(_("Number of Seats"), seats, range, (count) => change({ seats: count })),
  ];
}

/** @param {Change} change */
function playersSection(change) {
  const { seats, bots, shuffle } = plan;
  return section(
    _("Players"),
    h(
      "div.list",
      {},
      seatControls(change),
      stepper(_("Bots"), bots, [0, countMostBots()], (count) => change({ bots: count })),
      bots > 0 &&
        stepper(_("Bot Level"), plan.strength, [1, LEVELS], (strength) => change({ strength })),
      menuItem(_("Shuffle Seats"), () => change({ shuffle: !shuffle }), shuffle),
    ),
    seats === 1 &&
      !isFlexible() &&
      h("p.small", {}, _("Alone, the game is a puzzle: the fewer moves, the better.")),
  );
}

/** @param {App} app */
async function open(app) {
  const { bots, strength, shuffle } = plan;
  app.showSheet(null);
  const opened = await app.enter("open", {
    ...describePlan(),
    flexible: isFlexible(),
    seats: [
      { kind: "player", person: 0 },
      ...Array(countFree()).fill({ kind: "open" }),
      ...Array(bots).fill({ kind: "bot", strength }),
    ],
    shuffle,
    ...plan.teams,
    start: plan.teams.teams === 0 && startsAtOnce(),
  });
  if (!opened) app.showSheet(setupSheet(app));
}

/**
 * @param {App} app
 * @param {number} table
 */
async function configure(app, table) {
  const fields = { table, ...describePlan(), table_size: plan.seats };
  if (await app.ask("configure", fields)) app.showSheet(null);
}

/**
 * @param {App} app
 * @param {import("../net/protocol.js").Table} [table] the one to change, if it is no new one
 * @returns {import("../app.js").Sheet}
 */
export function setupSheet(app, table) {
  if (table) adopt(table);
  /** @type {Change} */
  const change = (changes) => {
    Object.assign(plan, changes);
    plan.seats = Math.max(plan.game.minSeats, Math.min(plan.seats, plan.game.maxSeats));
    plan.bots = Math.min(plan.bots, countMostBots());
    plan.teams.teams = Math.min(plan.teams.teams, plan.game.maxSeats);
    app.update();
  };
  /** @type {[number, string][]} */
  const timers = [...new Set([...TIMERS, plan.timer])]
    .sort((a, b) => a - b)
    .map((seconds) => [seconds, describeTimer(seconds)]);
  return () => ({
    title: table ? _("Change Table") : _("New Table"),
    body: [
      gameChooser(plan.game, (game) => change({ game, variant: null })),
      boardSection(change),
      table
        ? hasChoiceOfSeats() && section(_("Players"), h("div.list", {}, seatControls(change)))
        : playersSection(change),
      !table &&
        app.party.features.includes("teams") &&
        teamChooser(plan.game.maxSeats, plan.teams, (teams) => change({ teams })),
      section(
        _("Turn Timer"),
        choice(_("Turn Timer"), timers, plan.timer, (timer) => change({ timer })),
      ),
    ],
    actions: [
      table
        ? button(_("C_hange"), () => configure(app, table.id), "go")
        : button(startsAtOnce() ? _("_Start Game") : _("_Open Table"), () => open(app), "go"),
    ],
  });
}
