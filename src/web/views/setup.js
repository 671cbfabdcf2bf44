// Opening a table.

import { GAMES, variantLabel } from "../boards/games.js";
import { _, format } from "../gettext.js";
import { LEVELS } from "../net/protocol.js";
import { h } from "./dom.js";
import { describeTimer } from "./phrases.js";
import { button, choice, menuItem, poster, section, stepper } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {(changes: Partial<typeof plan>) => void} Change */

const TIMERS = [0, 15, 30, 60, 120];
const CUSTOM = "";

/** Kept for the next table. */
const plan = {
  game: GAMES[0],
  /** @type {string | null} null for the game's first */
  variant: null,
  width: 8,
  height: 8,
  seats: 2,
  bots: 0,
  strength: 3,
  timer: 0,
  shuffle: true,
};

/** @param {Change} change */
function boardSection(change) {
  const { game } = plan;
  /** @type {[string, string][]} */
  const variants = game.variants.map(({ id }) => [id, variantLabel(game, id)]);
  /** @type {[number, number]} */
  const sides = [game.minSide, game.maxSide];
  if (game.maxSide) variants.push([CUSTOM, _("Other Size")]);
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
function playersSection(change) {
  const { game, seats, bots, shuffle } = plan;
  const range = /** @type {[number, number]} */ ([game.minSeats, game.maxSeats]);
  return section(
    _("Players"),
    h(
      "div.list",
      {},
      game.maxSeats > game.minSeats &&
        stepper(_("Number of Seats"), seats, range, (count) => change({ seats: count })),
      stepper(_("Bots"), bots, [0, seats - 1], (count) => change({ bots: count })),
      bots > 0 &&
        stepper(_("Bot Level"), plan.strength, [1, LEVELS], (strength) => change({ strength })),
      menuItem(_("Shuffle Seats"), () => change({ shuffle: !shuffle }), shuffle),
    ),
    seats === 1 && h("p.small", {}, _("Alone, the game is a puzzle: the fewer moves, the better.")),
  );
}

/** @param {App} app */
async function open(app) {
  const { game, variant, width, height, bots, strength, shuffle } = plan;
  const free = plan.seats - 1 - bots;
  app.showSheet(null);
  const opened = await app.enter("open", {
    game: game.id,
    variant: variant === CUSTOM ? format("%ux%u", width, height) : (variant ?? game.variants[0].id),
    seats: [
      { kind: "player", person: 0 },
      ...Array(free).fill({ kind: "open" }),
      ...Array(bots).fill({ kind: "bot", strength }),
    ],
    turn_seconds: plan.timer,
    shuffle,
    start: free === 0,
  });
  if (!opened) app.showSheet(setupSheet(app));
}

/**
 * @param {App} app
 * @returns {import("../app.js").Sheet}
 */
export function setupSheet(app) {
  /** @type {Change} */
  const change = (changes) => {
    Object.assign(plan, changes);
    plan.seats = Math.max(plan.game.minSeats, Math.min(plan.seats, plan.game.maxSeats));
    plan.bots = Math.min(plan.bots, plan.seats - 1);
    app.update();
  };
  /** @type {[typeof plan.game, import("./dom.js").Child[]][]} */
  const games = GAMES.map((game) => [game, [poster(game.id), game.title]]);
  /** @type {[number, string][]} */
  const timers = TIMERS.map((seconds) => [seconds, describeTimer(seconds)]);
  return () => ({
    title: _("New Table"),
    body: [
      h(
        "div.games",
        {},
        choice(_("Game"), games, plan.game, (game) => change({ game, variant: null })),
      ),
      boardSection(change),
      playersSection(change),
      section(
        _("Turn Timer"),
        choice(_("Turn Timer"), timers, plan.timer, (timer) => change({ timer })),
      ),
    ],
    actions: [
      button(
        plan.seats - 1 > plan.bots ? _("_Open Table") : _("_Start Game"),
        () => open(app),
        "go",
      ),
    ],
  });
}
