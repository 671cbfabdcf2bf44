// Which tables the big screen shows: the one that was enlarged, or all. More than fit take turns,
// and so do the rows of the standings.

const MAX_TILES = 12;
const TILES_MS = 15000;
const MAX_ROWS = 14;
const ROWS_MS = 8000;

class Pages {
  #page = 0;
  #timer = 0;
  #size;
  #ms;
  #changed;

  /**
   * @param {number} size
   * @param {number} ms
   * @param {() => void} changed
   */
  constructor(size, ms, changed) {
    this.#size = size;
    this.#ms = ms;
    this.#changed = changed;
  }

  /**
   * @template T
   * @param {T[]} all
   * @returns {T[]} those whose turn it is
   */
  pick(all) {
    const pages = Math.max(Math.ceil(all.length / this.#size), 1);
    const start = (/** @type {number} */ page) => Math.floor((page * all.length) / pages);
    if (pages > 1 && !this.#timer) this.#timer = setTimeout(() => this.#turn(), this.#ms);
    return all.slice(start(this.#page % pages), start((this.#page % pages) + 1));
  }

  #turn() {
    this.#timer = 0;
    this.#page++;
    this.#changed();
  }
}

export class Wall {
  #enlarged = 0;
  #tiles;
  #party;
  #changed;

  /**
   * @param {import("./party.js").Party} party
   * @param {() => void} changed
   */
  constructor(party, changed) {
    this.#party = party;
    this.#changed = changed;
    this.#tiles = new Pages(MAX_TILES, TILES_MS, changed);
    this.rows = new Pages(MAX_ROWS, ROWS_MS, changed);
  }

  get tables() {
    const enlarged = this.#party.tables.get(this.#enlarged);
    return enlarged ? [enlarged] : this.#tiles.pick(this.#party.tableList);
  }

  /** @param {number} id of a table */
  toggle(id) {
    this.#enlarged = this.#enlarged === id ? 0 : id;
    this.#changed();
  }
}
