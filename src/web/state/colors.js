// The colour and symbol in which this browser sees each player, derived as the window does it.

import { defaultColor, distinctColor, isDistinct } from "../boards/palette.js";
import { identify } from "./party.js";
import { changeSettings, settings } from "./settings.js";

/** @typedef {import("../net/protocol.js").Seat} Seat */
/** @typedef {import("../net/protocol.js").Table} Table */
/** @typedef {{identity: string, look: number}} Claim */

const NOBODY = "#8c8c94";
// Beyond this many, colours cannot be told apart anyway.
const MAX_CLAIMS = 64;

/**
 * Only a player whose usual colour looks like a chosen one gets another.
 * @param {Claim[]} claims
 * @param {Map<string, string>} moved those who have had to, and stay there; this adds to it
 */
function assign(claims, moved) {
  /** @type {Map<string, string>} */
  const colors = new Map();
  for (const { identity } of claims) {
    if (settings.colors[identity]) colors.set(identity, settings.colors[identity]);
  }
  const chosen = [...colors.values()];
  for (const { identity, look } of claims.filter((it) => !colors.has(it.identity))) {
    const color = moved.get(identity) ?? defaultColor(null, look);
    if (isDistinct(color, chosen)) colors.set(identity, color);
  }
  for (const { identity, look } of claims.filter((it) => !colors.has(it.identity))) {
    const color = distinctColor(null, look, [...colors.values()]);
    colors.set(identity, color);
    moved.set(identity, color);
  }
  return colors;
}

export class Colors {
  #party;
  /** @type {Map<string, string>} those who have left keep theirs, for the chat */
  #assigned = new Map();
  #assignedFor = "";
  #shownTable = 0;
  /** @type {Map<string, string>} those who had to give way to a choice in this match */
  #moved = new Map();

  /** @param {import("./party.js").Party} party */
  constructor(party) {
    this.#party = party;
  }

  /** @param {Table | undefined} table the one on show, whose bots count when colours clash */
  update(table) {
    const seats = table ? this.#claimSeats(table).filter((claim) => claim.look) : [];
    const others = [...this.#party.players.values()]
      .filter((player) => player.present)
      .map((player) => ({ identity: identify(player), look: player.look }))
      .filter(({ identity }) => !seats.some((claim) => claim.identity === identity));
    const claims = [...seats, ...others].slice(0, MAX_CLAIMS);
    const playing = table?.state === "playing";
    const question = JSON.stringify([playing, claims, settings.colors]);
    this.#shownTable = table?.id ?? 0;
    if (question === this.#assignedFor) return;
    this.#assignedFor = question;
    if (!playing) this.#moved.clear();
    this.#assigned = new Map([...this.#assigned, ...assign(claims, this.#moved)]);
  }

  /** @param {number} id */
  identifyPlayer(id) {
    const player = this.#party.players.get(id);
    return player ? identify(player) : "";
  }

  /** @param {Seat | {kind: "player", id: number}} seat */
  identifySeat(seat) {
    if (seat.kind === "open") return "";
    if (seat.kind === "team") return `team:${seat.number}`;
    return seat.kind === "bot" ? `bot:${seat.number}` : this.identifyPlayer(seat.id);
  }

  /** @param {string} identity */
  of(identity) {
    return (identity && (settings.colors[identity] ?? this.#assigned.get(identity))) || NOBODY;
  }

  /** @param {number} id */
  ofPlayer(id) {
    const player = this.#party.players.get(id);
    return player ? this.#find({ identity: identify(player), look: player.look }, true) : NOBODY;
  }

  /**
   * The colour and symbol of each seat, at any table.
   * @param {Table} table
   */
  ofSeats(table) {
    return this.#claimSeats(table).map((claim, i) => {
      const seat = table.seats[i];
      const usual = seat.kind === "player" && this.#party.players.get(seat.id)?.look === claim.look;
      const color = this.#find(claim, usual || table.id === this.#shownTable);
      return { color, symbol: claim.look };
    });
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
   * @param {Claim} claim
   * @param {boolean} known a bot's identity names another bot at each table
   */
  #find({ identity, look }, known) {
    const assigned = known ? this.#assigned.get(identity) : undefined;
    return settings.colors[identity] ?? assigned ?? (look ? defaultColor(null, look) : NOBODY);
  }

  /**
   * People and bots keep their looks. Teams, and the later of two with one look, take the lowest
   * that the table has left. Open seats get 0.
   * @param {Table} table
   * @returns {Claim[]}
   */
  #claimSeats({ seats }) {
    const claims = seats.map((seat) => ({ identity: this.identifySeat(seat), look: 0 }));
    const holders = seats
      .flatMap((seat, i) => (seat.kind === "open" ? [] : { seat, claim: claims[i] }))
      .sort((a, b) => a.seat.id - b.seat.id);
    const taken = new Set([0]);
    for (const { seat, claim } of holders) {
      const look = (seat.kind === "bot" ? seat : this.#party.players.get(seat.id))?.look ?? 0;
      if (!taken.has(look)) claim.look = look;
      taken.add(look);
    }
    let next = 1;
    for (const { claim } of holders.filter((it) => !it.claim.look)) {
      while (taken.has(next)) next++;
      claim.look = next++;
    }
    return claims;
  }
}
