// The views that wait to be shown, and how far the first of them has played.

/** @typedef {import("./view.js").View} View */

/** How much faster to play for each view that is waiting. */
const HURRY = 0.6;

export class Playback {
  /** @type {View | null} */
  shown = null;
  /** @type {View[]} */
  waiting = [];
  elapsed = 0;
  #measure;

  /** @param {(view: View) => number} measure how long a view's last move keeps it from show */
  constructor(measure) {
    this.#measure = measure;
  }

  /** @returns {View | null} the view whose last move is being played */
  get playing() {
    return this.waiting[0] ?? null;
  }

  get newest() {
    return this.waiting[this.waiting.length - 1] ?? this.shown;
  }

  /**
   * Takes a view that tells no more of the match than the newest, but perhaps more of its moves.
   * @param {View} view
   */
  replace(view) {
    if (this.playing) this.waiting[this.waiting.length - 1] = view;
    else this.shown = view;
  }

  /** @param {View} view */
  jump(view) {
    this.shown = view;
    this.waiting = [];
    this.elapsed = 0;
  }

  /**
   * @param {number} ms
   * @returns {{view: View, moved: boolean}[]} what has come on show: after a move, or another action
   */
  advance(ms) {
    const finished = [];
    while (this.playing) {
      const view = this.playing;
      const moved = (view.last?.ply ?? 0) > (this.shown?.ply ?? 0);
      const length = moved ? this.#measure(view) : 0;
      const rate = 1 + HURRY * (this.waiting.length - 1);

      this.elapsed += ms * rate;
      if (this.elapsed < length) break;
      ms = (this.elapsed - length) / rate;
      this.elapsed = 0;
      this.shown = view;
      this.waiting.shift();
      finished.push({ view, moved });
    }
    return finished;
  }
}
