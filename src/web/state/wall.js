// Which tables the big screen shows: the one that was enlarged, or all. More than fit take turns.

const MAX_TILES = 12;
const PAGE_MS = 15000;

export class Wall {
  #enlarged = 0;
  #page = 0;
  #timer = 0;
  #party;
  #changed;

  /**
   * @param {import("./party.js").Party} party
   * @param {() => void} changed
   */
  constructor(party, changed) {
    this.#party = party;
    this.#changed = changed;
  }

  get tables() {
    const enlarged = this.#party.tables.get(this.#enlarged);
    if (enlarged) return [enlarged];
    const all = this.#party.tableList;
    const pages = Math.max(Math.ceil(all.length / MAX_TILES), 1);
    const start = (/** @type {number} */ page) => Math.floor((page * all.length) / pages);
    if (pages > 1 && !this.#timer) this.#timer = setTimeout(() => this.#turn(), PAGE_MS);
    return all.slice(start(this.#page % pages), start((this.#page % pages) + 1));
  }

  /** @param {number} id of a table */
  toggle(id) {
    this.#enlarged = this.#enlarged === id ? 0 : id;
    this.#changed();
  }

  #turn() {
    this.#timer = 0;
    this.#page++;
    this.#changed();
  }
}
