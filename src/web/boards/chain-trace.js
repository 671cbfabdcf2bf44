// KEX's cells and chains, unpacked from a view and put into words.

import { _, format, ngettext } from "../gettext.js";
import { progress } from "./paint.js";
import { readCells, readSquare, withChanges, words } from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {{before: string[], after: string[], bursts: Set<number>, ms: number}} Wave
 */

/** @param {string} cell such as "2:1" */
export const countOf = (cell) => Number(cell[0]) || 0;
/** @param {string} cell */
export const ownerOf = (cell) => Number(cell.slice(2));

/** @type {(cells: string[], square: number, seat: number) => string[]} */
export const withProton = (cells, square, seat) =>
  cells.map((cell, each) => (each === square ? `${countOf(cell) + 1}:${seat}` : cell));

/** @type {WeakMap<View, Wave[]>} */
const unpacked = new WeakMap();

/** @param {View} view */
export function readWaves(view) {
  const { last } = view;
  if (!last?.waves) return [];

  let waves = unpacked.get(view);
  if (waves) return waves;

  const was = withChanges(view, readCells(view), last.was);
  let after = withProton(was, readSquare(view, last.move), last.seat);
  waves = last.waves.map(({ ms, bursts, cells }) => ({
    before: after,
    after: (after = withChanges(view, after, cells)),
    bursts: new Set(words(bursts).map((name) => readSquare(view, name))),
    ms,
  }));
  unpacked.set(view, waves);
  return waves;
}

/**
 * The wave that is playing, from 1, or 0 while the proton is placed; and how far it has come.
 * @param {View} view
 * @param {number} elapsed
 */
export function findWave({ last }, elapsed) {
  let [number, start, end] = [0, 0, last?.move_ms ?? 0];
  for (const { ms } of last?.waves ?? []) {
    if (elapsed < end) break;
    [number, start, end] = [number + 1, end, end + ms];
  }
  return { number, t: progress(elapsed, start, end) };
}

/** @param {number} count */
export const describeProtons = (count) => format(ngettext("%u proton", "%u protons", count), count);

/**
 * @param {string} cell
 * @returns {[string, number] | null}
 */
export function describeCell(cell) {
  const count = countOf(cell);
  const few = [_("one proton"), _("two protons"), _("three protons")];
  return count ? [few[count - 1] ?? describeProtons(count), ownerOf(cell)] : null;
}

/** @param {View} view */
export function describeMove(view) {
  const { last } = view;
  const count = last?.waves?.length;
  if (!last || !count) return last?.move ?? "";

  const waves = format(ngettext("%s: %u wave", "%s: %u waves", count), last.move, count);
  const owners = words(last.was).map((word) => ownerOf(word.split("=")[1]));
  const taken = owners.filter((owner) => owner !== 0 && owner !== last.seat).length;
  if (taken === 0) return waves;
  return format(ngettext("%s, %u cell captured", "%s, %u cells captured", taken), waves, taken);
}
