// The colour in which this browser sees each player, assigned as the window does it.

import { defaultColor, distinctColor } from "../boards/palette.js";
import { identify } from "./party.js";
import { changeSettings, settings } from "./settings.js";

/** @typedef {import("../net/protocol.js").Seat} Seat */
/** @typedef {import("../net/protocol.js").Table} Table */
/** @typedef {{identity: string, game: string | null, slot: number}} Claim */

const NOBODY = "#8c8c94";
// Beyond this many, colours cannot be told apart anyway.
const MAX_CLAIMS = 64;

/**
 * Those who can keep their usual colour go first, so that one choice does not shift them all.
 * @param {Claim[]} claims
 */
function assign(claims) {
  /** @type {Map<string, string>} */
  const colors = new Map();
  for (const { identity } of claims) {
    if (settings.colors[identity]) colors.set(identity, settings.colors[identity]);
  }
  for (const usualOnly of [true, false]) {
    for (const { identity, game, slot } of claims.filter((it) => !colors.has(it.identity))) {
      const color = distinctColor(game, slot, [...colors.values()]);
      if (!usualOnly || color === defaultColor(game, slot)) colors.set(identity, color);
    }
  }
  return colors;
}

export class Colors {
  #party;
  /** @type {Map<string, string>} those who have left keep theirs, for the chat */
  #assigned = new Map();
  #assignedFor = "";

  /** @param {import("./party.js").Party} party */
  constructor(party) {
    this.#party = party;
  }

  /** @param {Table | undefined} table the one on show, whose seats must differ most */
  update(table) {
    const seats = table ? this.#claimSeats(table) : [];
    const others = [this.#party.me, ...this.#party.players.keys()]
      .map((id) => this.identifyPlayer(id))
      .filter((identity) => !seats.some((claim) => claim.identity === identity));
    const claims = [...new Set(others)]
      .slice(0, MAX_CLAIMS - seats.length)
      .map((identity, i) => ({ identity, game: null, slot: seats.length + i + 1 }));
    const question = JSON.stringify([seats, claims, settings.colors]);
    if (question === this.#assignedFor) return;
    this.#assignedFor = question;
    this.#assigned = new Map([...this.#assigned, ...assign([...seats, ...claims])]);
  }

  /** @param {number} id */
  identifyPlayer(id) {
    const player = this.#party.players.get(id);
    return player ? identify(player) : "";
  }

  /** @param {Seat | {kind: "player", id: number}} seat */
  identifySeat(seat) {
    if (seat.kind === "open") return "";
    return seat.kind === "bot" ? `bot:${seat.number}` : this.identifyPlayer(seat.id);
  }

  /** @param {string} identity */
  of(identity) {
    return (identity && (settings.colors[identity] ?? this.#assigned.get(identity))) || NOBODY;
  }

  /** @param {number} id */
  ofPlayer(id) {
    return this.of(this.identifyPlayer(id));
  }

  /** @param {Seat} seat */
  ofSeat(seat) {
    return this.of(this.identifySeat(seat));
  }

  /**
   * @param {string} identity
   * @param {string | null} color null for automatic
   */
  choose(identity, color) {
    const colors = { ...settings.colors };
    if (color) colors[identity] = color;
    else delete colors[identity];
    changeSettings({ colors });
  }

  /**
   * Unless the game has colours of its own, they follow the people through a rematch.
   * @param {Table} table
   * @returns {Claim[]}
   */
  #claimSeats({ game, seats }) {
    const me = this.identifyPlayer(this.#party.me);
    const identities = seats.map((seat) => this.identifySeat(seat));
    if (defaultColor(game, 1) === defaultColor(null, 1)) {
      identities.sort(
        (a, b) => Number(b === me) - Number(a === me) || b.length - a.length || (a < b ? -1 : 1),
      );
    }
    return identities.map((identity, i) => ({ identity, game, slot: i + 1 }));
  }
}
