// What lets this browser back into a party, and how that follows the party to another address.

import { move, unpack } from "../net/move.js";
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
const SCREEN_MARK = "&screen";

/** What people type to reach this page. */
export const ADDRESS = location.host + location.pathname.replace(/\/$/, "");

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
 * @param {string} code
 * @param {boolean} [screen] the link then makes whoever opens it a big screen
 */
const fragmentOf = (code, screen) => `#${code}${screen ? SCREEN_MARK : ""}`;

/**
 * Leaves nothing but the code in the address bar, which is safe to pass on.
 * @param {string} code
 * @param {boolean} [screen]
 */
export function showCode(code, screen) {
  history.replaceState(null, "", fragmentOf(code, screen));
}

/**
 * A reload needs an address that answers, so the page follows a new host.
 * @param {string} address
 * @param {Visit} visit
 * @param {boolean} screen
 */
export function moveTo(address, { hosts, ...visit }, screen) {
  move(address + fragmentOf(visit.code, screen), screen ? { hosts } : { hosts, visit, settings });
}

/** Also stores what moveTo() sent along. */
export function readLink() {
  const { fragment, luggage } = unpack();
  const screen = fragment.endsWith(SCREEN_MARK);
  const code = normalizeCode(fragment.replace(SCREEN_MARK, ""));
  const hosts = luggage?.hosts ?? [];
  if (fragment !== location.hash.slice(1)) showCode(code, screen);
  if (luggage?.visit) {
    rememberVisit({ ...luggage.visit, hosts });
    changeSettings(luggage.settings);
  }
  return { code, screen, hosts };
}
