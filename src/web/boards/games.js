// The games that the page can show. A third one is a rendition and an entry here.

import { N_, _ } from "../gettext.js";
import { Board } from "./board.js";
import { describeMove as describeChain, describeProtons } from "./chain-trace.js";
import { ChainRendition } from "./chain.js";
import { describeMove as describeShot, describePieces } from "./laser-words.js";
import { LaserRendition } from "./laser.js";

/**
 * @typedef {object} Game whose texts are translated as they are read
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string} variantTitle
 * @property {{id: string, label: string}[]} variants the presets, default first
 * @property {number} minSide not 0 if any "WxH" in this range is a variant too
 * @property {number} maxSide
 * @property {number} minSeats
 * @property {number} maxSeats
 * @property {boolean} hasDraws
 * @property {boolean} [hasChains]
 * @property {{title: string, text: string}[]} howToPlay
 * @property {(amount: number) => string} describeMaterial
 * @property {(view: import("./view.js").View) => string} describeMove its last, without the mover
 * @property {(board: Board) => import("./board.js").Rendition} render
 */

/** @param {string[][]} pairs */
const variants = (...pairs) => pairs.map(([id, label]) => ({ id, label: _(label) }));
/** @param {string[][]} pairs */
const steps = (...pairs) => pairs.map(([title, text]) => ({ title: _(title), text: _(text) }));

/** @type {Game[]} */
export const GAMES = [
  {
    id: "kex",
    get title() {
      return _("KEX");
    },
    get summary() {
      return _("Load the cells, set off chain reactions and take the whole board");
    },
    get variantTitle() {
      return _("Board Size");
    },
    get variants() {
      return variants(
        ["8x8", N_("Classic")],
        ["5x5", N_("Quick")],
        ["6x9", N_("Tall")],
        ["12x12", N_("Large")],
        ["16x16", N_("Huge")],
      );
    },
    minSide: 2,
    maxSide: 16,
    minSeats: 1,
    maxSeats: 64,
    hasDraws: false,
    hasChains: true,
    get howToPlay() {
      return steps(
        [N_("Protons"), N_("On your turn, tap an empty cell or one of your own to add a proton.")],
        [
          N_("Critical Mass"),
          N_(
            "A corner explodes at two protons, an edge at three, and any other cell at four. One proton flies to each neighbor. A glowing cell is one short.",
          ),
        ],
        [
          N_("Capture"),
          N_("Every cell that your protons reach becomes yours, and can explode in turn."),
        ],
        [N_("Winning"), N_("Whoever loses every cell is out, and the last one in wins.")],
      );
    },
    describeMaterial: describeProtons,
    describeMove: describeChain,
    render: (board) => new ChainRendition(board),
  },
  {
    id: "laser",
    get title() {
      return _("Laser Battle");
    },
    get summary() {
      return _("Steer your laser with mirrors to hit the other base");
    },
    get variantTitle() {
      return _("Layout");
    },
    get variants() {
      return variants(
        ["classic", N_("Classic")],
        ["imhotep", N_("Imhotep")],
        ["dynasty", N_("Dynasty")],
      );
    },
    minSide: 0,
    maxSide: 0,
    minSeats: 2,
    maxSeats: 2,
    hasDraws: true,
    get howToPlay() {
      return steps(
        [
          N_("The Laser"),
          N_(
            "Move one piece one square, or rotate a mirror. Then your laser fires from its corner, along the dotted line.",
          ),
        ],
        [
          N_("Mirrors"),
          N_(
            "The bright side of a ship turns the beam. A hit on either other side destroys the ship, whoever owns it.",
          ),
        ],
        [
          N_("Shields"),
          N_(
            "A hollow shield takes one hit, and a solid one takes two. A solid one can split, and two hollow ones can combine.",
          ),
        ],
        [
          N_("Swapping"),
          N_(
            "The long alien mirror is never destroyed, and can swap places with a ship or shield next to it.",
          ),
        ],
        [
          N_("Winning"),
          N_(
            "Hit the round base station to win. Only you may stand on the striped squares of your color.",
          ),
        ],
      );
    },
    describeMaterial: describePieces,
    describeMove: describeShot,
    render: (board) => new LaserRendition(board),
  },
];

/** @param {string} id */
export const findGame = (id) => GAMES.find((game) => game.id === id);

/**
 * Such as "8 × 8" or "Classic".
 * @param {Game} game
 * @param {string} variant
 */
export function variantLabel(game, variant) {
  if (game.maxSide > 0) return variant.replace("x", " × ");
  return game.variants.find(({ id }) => id === variant)?.label ?? variant;
}

/**
 * @param {string} id of a game that findGame() knows
 * @param {HTMLElement} element is filled, so it needs a size of its own
 * @param {import("./board.js").Options} options
 */
export function createBoard(id, element, options = {}) {
  const game = findGame(id);
  if (!game) throw new RangeError(`No board for the game ${id}`);
  return new Board(game, element, options);
}
