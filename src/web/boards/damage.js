// Finds the cells of a canvas that differ from the frame before. Most of a board stands still even
// in a chain, and need not be drawn again.

/**
 * @typedef {object} Stroke one thing in a frame
 * @property {string | symbol} key equal for strokes that leave the same pixels
 * @property {number[]} cells all that it touches
 * @property {() => void} draw
 */

/** @type {(strokes: Stroke[], others: Stroke[]) => Stroke[]} */
const without = (strokes, others) => {
  const keys = new Set(others.map(({ key }) => key));
  return strokes.filter(({ key }) => !keys.has(key));
};

/**
 * A stroke that reaches into these cells lies wholly within them, so nothing needs clipping.
 * @param {Stroke[]} before
 * @param {Stroke[]} after
 */
export function findDamage(before, after) {
  /** @type {Set<number>} */
  const damage = new Set();
  /** @param {Stroke} stroke */
  const add = ({ cells }) => cells.forEach((cell) => damage.add(cell));
  [...without(before, after), ...without(after, before)].forEach(add);

  const wide = after.filter(({ cells }) => cells.length > 1);
  for (let size = 0; size < damage.size;) {
    size = damage.size;
    wide.filter(({ cells }) => cells.some((cell) => damage.has(cell))).forEach(add);
  }
  return damage;
}
