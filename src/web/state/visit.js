// What lets this browser back into a party, and how that follows the party to another address.

import { changeSettings, settings } from "./settings.js";
import { load, save } from "./storage.js";

/**
 * @typedef {object} Visit
 * @property {string} code
 * @property {string} secret
 * @property {string} [party] once admitted
 * @property {string[]} hosts
 * @property {boolean} [left] whether to ask before going in again
 */

const MAX_VISITS = 8;
const MOVE_MARK = "&move=";
const SCREEN_MARK = "&screen";

/** @param {number} count */
export function randomHex(count) {
  const bytes = crypto.getRandomValues(new Uint8Array(count / 2));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} typed */
export function normalizeCode(typed) {
  return typed.replace(/%20|[\s-]/g, "").toUpperCase();
}

/** @param {string} code */
export function formatCode(code) {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}

/** @returns {Visit[]} the latest first */
const loadVisits = () => load("visits", []);

/** @param {Visit} visit */
export function rememberVisit(visit) {
  const others = loadVisits().filter((other) => other.party !== visit.party);
  save("visits", [visit, ...others].slice(0, MAX_VISITS));
}

/** @param {string} code */
export const isKnownCode = (code) => loadVisits().some((visit) => visit.code === code);

/**
 * An unknown code may be the renewed one of the latest party. Only the host can tell.
 * @param {string} code empty if there is none
 * @returns {Visit | undefined}
 */
export function findVisit(code) {
  const visits = loadVisits();
  const known = visits.find((visit) => visit.code === code);
  return known ?? (code && visits[0] ? { ...visits[0], code, hosts: [] } : visits[0]);
}

/**
 * Storage belongs to one address, and a reload needs an address that answers, so the page follows
 * a new host. A fragment is the one thing that every browser carries across, and is never sent.
 * @param {string} address
 * @param {Visit} visit
 */
export function moveTo(address, visit) {
  const luggage = encodeURIComponent(JSON.stringify({ visit, settings }));
  location.replace(`${address}#${visit.code}${MOVE_MARK}${luggage}`);
}

/**
 * Leaves nothing but the code in the address bar, which is safe to pass on.
 * @param {string} code
 * @param {boolean} [screen] the link then makes whoever opens it a big screen
 */
export function showCode(code, screen) {
  history.replaceState(null, "", `#${code}${screen ? SCREEN_MARK : ""}`);
}

export const isScreenLink = () => location.hash.endsWith(SCREEN_MARK);

/**
 * @param {string} address
 * @param {string} code
 */
export function moveScreenTo(address, code) {
  location.replace(`${address}#${code}${SCREEN_MARK}`);
}

/** @returns {string} the link's code, after unpacking what moveTo() sent along */
export function readLink() {
  const [typed, luggage] = location.hash.slice(1).replace(SCREEN_MARK, "").split(MOVE_MARK);
  const code = normalizeCode(typed);
  if (luggage === undefined) return code;
  showCode(code);
  try {
    const moved = JSON.parse(decodeURIComponent(luggage));
    rememberVisit({ ...moved.visit, hosts: [] });
    changeSettings(moved.settings);
  } catch {
    // A link that was cut short is still an invitation.
  }
  return code;
}
