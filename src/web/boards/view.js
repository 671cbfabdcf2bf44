// A match as the host describes it: see docs/views.md. A square is an index into the cells, which
// run from the top left as in board text.

/**
 * @typedef {object} View
 * @property {number} ply how many actions have been made
 * @property {number} turn the seat to move, or 0 once the match is over
 * @property {number} width
 * @property {number} height
 * @property {string} board
 * @property {string} status a letter for each seat: in, out or resigned
 * @property {number[]} material
 * @property {number[]} [places] 0 for a seat that is still in
 * @property {Result} [result]
 * @property {LastMove} [last]
 * @property {string} [moves]
 * @property {Record<string, string>} [refusals]
 * @property {string} [masses]
 * @property {string} [territory]
 * @property {number[][]} [emitters]
 * @property {string} [kinds]
 * @property {Beam[]} [beams]
 * @property {number[]} [previews]
 *
 * @typedef {object} Result
 * @property {"win" | "draw" | "solved"} outcome
 * @property {number} [winner]
 * @property {"agreement" | "repetition" | "no-progress" | "no-move"} [cause]
 * @property {number} [score]
 * @property {number} [best]
 * @property {number} [biggest_seat]
 * @property {number} [biggest_impact]
 *
 * @typedef {object} LastMove
 * @property {number} ply
 * @property {number} seat
 * @property {string} move
 * @property {number} [ms]
 * @property {number} [impact]
 * @property {string} [was]
 * @property {number} [move_ms]
 * @property {{ms: number, bursts: string, cells: string}[]} [waves]
 * @property {string} [kind]
 * @property {number} [beam_ms]
 * @property {Beam} [beam]
 *
 * @typedef {{path: number[][], hit?: string, fatal?: boolean}} Beam
 */

export const NO_SQUARE = -1;
export const EMPTY = ".";

/** @param {string} [list] */
export const words = (list) => (list ? list.split(" ") : []);

/** @param {View} view */
export function readCells({ board }) {
  return board.includes(",") ? board.split(/[,/]/) : [...board.replaceAll("/", "")];
}

/**
 * @param {View} view
 * @param {number[]} place the file and the rank, from 0
 */
export const squareAt = (view, [file, rank]) => (view.height - 1 - rank) * view.width + file;

/**
 * @param {View} view
 * @param {string} text starts with the name of a square
 */
export function readSquare(view, text) {
  return squareAt(view, [text.charCodeAt(0) - 97, parseInt(text.slice(1), 10) - 1]);
}

/**
 * @param {View} view
 * @param {number} square
 */
export function nameSquare({ width, height }, square) {
  return String.fromCharCode(97 + (square % width)) + (height - Math.floor(square / width));
}

/**
 * @param {View} view
 * @param {string[]} cells
 * @param {string} [changes] such as "a1=. a2=1:2"
 */
export function withChanges(view, cells, changes) {
  const changed = [...cells];
  for (const word of words(changes)) changed[readSquare(view, word)] = word.split("=")[1];
  return changed;
}

/**
 * The code under which the host lists a refused move, or "".
 * @param {View} view
 * @param {string} move
 */
export function findRefusal({ refusals = {} }, move) {
  return Object.keys(refusals).find((code) => words(refusals[code]).includes(move)) ?? "";
}
