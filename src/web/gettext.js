// Translations, from the same po/ files as the window's. The catalog arrives after the modules
// have loaded, so text outside a function is marked with N_() and translated where it is shown.

/**
 * @typedef {object} Catalog
 * @property {number[]} plurals the plural form of each count below 200
 * @property {Record<string, string[]>} messages the forms of each message
 */

/** @type {Catalog} */
let catalog = { plurals: [], messages: {} };

/**
 * Loads the first of the browser's languages that Kex speaks.
 * @returns {Promise<string>} that language
 */
export async function loadCatalog() {
  for (const language of new Set(navigator.languages.map((tag) => tag.split("-")[0]))) {
    if (language === "en") break;
    const response = await fetch(`locale/${language}.json`).catch(() => null);
    if (response?.ok) {
      catalog = await response.json();
      return language;
    }
  }
  return "en";
}

/**
 * Fills in printf's %s, %d and %u, also as %2$s.
 * @param {string} template
 * @param {...(string | number)} values
 */
export function format(template, ...values) {
  let next = 0;
  return template.replace(/%(?:(\d)\$)?([sdu%])/g, (_match, position, kind) =>
    kind === "%" ? "%" : String(values[position ? position - 1 : next++]),
  );
}

/**
 * Drops a mnemonic's underscore, so that the window's labels serve here too.
 * @param {string} message
 */
export function _(message) {
  return (catalog.messages[message]?.[0] ?? message).replace("_", "");
}

/**
 * @param {string} context
 * @param {string} message
 */
export function C_(context, message) {
  return catalog.messages[`${context}\u0004${message}`]?.[0] ?? message;
}

/** @param {string} message */
export function N_(message) {
  return message;
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 */
export function ngettext(singular, plural, count) {
  const form = catalog.plurals[count < 200 ? count : 100 + (count % 100)];
  return catalog.messages[singular]?.[form] ?? (count === 1 ? singular : plural);
}

/**
 * Keeps a right-to-left name from reordering the sentence around it.
 * @param {string} name
 */
export function isolate(name) {
  return `\u2068${name}\u2069`;
}
