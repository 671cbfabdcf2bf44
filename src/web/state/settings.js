import { load, save } from "./storage.js";

const DEFAULTS = {
  name: "",
  sound: true,
  /** @type {Record<string, string>} by identity */
  colors: {},
  /** @type {string[]} identities */
  muted: [],
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...load("settings", {}) };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  save("settings", Object.assign(settings, changes));
}
