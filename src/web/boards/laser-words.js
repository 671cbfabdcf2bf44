// Laser Battle's pieces and moves, read from a view and put into words.

import { N_, _, format, ngettext } from "../gettext.js";
import {
  EMPTY,
  findRefusal,
  nameSquare,
  readCells,
  readSquare,
  squareAt,
  withChanges,
} from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./view.js").Beam} Beam
 * @typedef {{text: string, kind: string, from: number, to: number, beam?: Beam}} Move
 */

/** @type {Record<string, string>} */
const PIECES = {
  K: N_("base station"),
  O: N_("shield"),
  W: N_("reinforced shield"),
  A: N_("mirror ship facing north-east"),
  B: N_("mirror ship facing south-east"),
  C: N_("mirror ship facing south-west"),
  D: N_("mirror ship facing north-west"),
  X: N_("alien mirror facing north-east and south-west"),
  Y: N_("alien mirror facing north-west and south-east"),
};

/** @type {Record<string, string | undefined>} by the kind of move, or else by the piece */
const MOTIONS = {
  x: N_("Alien mirror %s swaps with %s"),
  c: N_("Shield %s reinforces %s"),
  s: N_("Shield %s splits to %s"),
  "+": N_("Mirror ship %s turns clockwise"),
  "-": N_("Mirror ship %s turns anticlockwise"),
  K: N_("Base station %s to %s"),
  O: N_("Shield %s to %s"),
  W: N_("Reinforced shield %s to %s"),
};

/** @type {Record<string, string[] | undefined>} for the other side's piece, and the mover's own */
const HITS = {
  K: [N_("%s: base station on %s destroyed"), N_("%s: own base station on %s destroyed")],
  O: [N_("%s: shield on %s destroyed"), N_("%s: own shield on %s destroyed")],
  W: [N_("%s: shield on %s weakened"), N_("%s: own shield on %s weakened")],
};
const SHIP_HITS = [
  N_("%s: mirror ship on %s destroyed"),
  N_("%s: own mirror ship on %s destroyed"),
];

/** @type {Record<string, string | undefined>} */
const REFUSALS = {
  territory: N_("That square is the other side’s territory"),
  taken: N_("That square is taken"),
  "split-target": N_(
    "A shield splits only onto an empty square or a single shield of its own side",
  ),
  "swap-target": N_("An alien mirror swaps only with a mirror ship or a shield"),
  "swap-territory": N_("That swap would put the other side’s piece in your territory"),
};

/** @param {string} piece */
export const kindOf = (piece) => piece.toUpperCase();
/** @param {string} piece */
export const seatOf = (piece) => (piece === EMPTY ? 0 : piece === kindOf(piece) ? 1 : 2);
/**
 * One half of a reinforced shield.
 * @param {string} piece
 */
export const halfOf = (piece) => (seatOf(piece) === 1 ? "O" : "o");

/** @type {(view: View, beam: Beam) => number} */
export const endOf = (view, { path }) => squareAt(view, path[path.length - 1]);

/** @type {(view: View, text: string, kind?: string, beam?: Beam) => Move} */
const readMove = (view, text, kind = "m", beam = undefined) => ({
  text,
  kind,
  from: readSquare(view, text),
  to: readSquare(view, text.length > 3 ? text.slice(2) : text),
  beam,
});

/** @type {(view: View, moves: string[], text: string) => Move | null} */
export const findMove = (view, moves, text) => {
  const index = moves.indexOf(text);
  if (index < 0) return null;
  return readMove(view, text, view.kinds?.[index], view.beams?.[view.previews?.[index] ?? 0]);
};

/** @param {View} view */
export function readLastMove(view) {
  const { last } = view;
  return last ? readMove(view, last.move, last.kind, last.beam) : null;
}

/** @type {(view: View, text: string) => string} */
export const explain = (view, text) =>
  _(REFUSALS[findRefusal(view, text)] ?? N_("A piece moves exactly one square"));

/** @param {number} count */
export const describePieces = (count) => format(ngettext("%u piece", "%u pieces", count), count);

/**
 * @param {string} piece
 * @returns {[string, number] | null}
 */
export const describeCell = (piece) =>
  piece === EMPTY ? null : [_(PIECES[kindOf(piece)]), seatOf(piece)];

/** @type {(view: View, piece: string, move: Move) => string} */
export const describe = (view, piece, { kind, from, to, beam }) => {
  const alien = "XY".includes(kindOf(piece));
  const step = alien ? N_("Alien mirror %s to %s") : N_("Mirror ship %s to %s");
  const words =
    alien && from === to
      ? N_("Alien mirror %s turns")
      : (MOTIONS[kind] ?? MOTIONS[kindOf(piece)] ?? step);
  const motion = format(_(words), nameSquare(view, from), nameSquare(view, to));
  if (!beam?.hit) return motion;

  const hit = (HITS[kindOf(beam.hit)] ?? SHIP_HITS)[Number(seatOf(beam.hit) === seatOf(piece))];
  return format(_(hit), motion, nameSquare(view, endOf(view, beam)));
};

/** @param {View} view */
export function describeMove(view) {
  const move = readLastMove(view);
  if (!move?.beam) return move?.text ?? "";
  return describe(view, withChanges(view, readCells(view), view.last?.was)[move.from], move);
}
