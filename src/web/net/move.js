// Takes the page to another host's address, and on to the next if that host is lost before the page
// has loaded. index.html loads this first, and it imports nothing, so that it runs even then.

/**
 * Storage belongs to one address. A fragment is the one thing that every browser carries across to
 * another, and it is never sent.
 * @typedef {{hosts: string[]} & Record<string, any>} Luggage with the keepers, as ADDRESS:PORT
 */

/** Where the page came from, path included. */
export const HOME = new URL(".", location.href).href;

const MARK = "&move=";
const STUCK_MS = 1000;
/** Long enough for a slow line that is busy with the page's files. */
const HOME_PROBE_MS = 5000;
const PROBE_MS = 1000;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} host as ADDRESS:PORT */
export const addressOf = (host) => `http://${host}/`;

/** @param {string} address */
export async function answers(address, ms = PROBE_MS) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), ms);
  /** @type {RequestInit} */
  const options = { mode: "no-cors", cache: "no-store", signal: abort.signal };
  return Boolean(await fetch(new URL("icon.svg", address), options).catch(() => null));
}

/**
 * @param {string} link
 * @param {Luggage} luggage
 */
export function move(link, luggage) {
  location.replace(link + MARK + encodeURIComponent(JSON.stringify(luggage)));
}

/** @returns {{fragment: string, luggage?: Luggage}} */
export function unpack() {
  const [fragment, packed] = location.hash.slice(1).split(MARK);
  try {
    const luggage = JSON.parse(decodeURIComponent(packed));
    return { fragment, luggage: { ...luggage, hosts: [...luggage.hosts].map(String) } };
  } catch {
    // A link that was cut short is still an invitation.
    return { fragment };
  }
}

const hasStarted = () => Boolean(document.body?.firstElementChild);

/** Whether the page has neither started nor got a file for a while, and its host has gone. */
async function isStranded() {
  const countFiles = () => performance.getEntriesByType("resource").length;
  const before = countFiles();
  await pause(STUCK_MS);
  return !hasStarted() && countFiles() === before && !(await answers(HOME, HOME_PROBE_MS));
}

/** @param {string[]} hosts */
async function guardArrival(hosts) {
  while (!hasStarted() && !(await isStranded()));
  while (!hasStarted()) {
    const addresses = [HOME, ...hosts.map(addressOf)];
    const alive = await Promise.all(addresses.map((address) => answers(address)));
    const next = addresses[alive.indexOf(true)];
    if (hasStarted()) return;
    if (next === HOME) location.reload();
    else if (next) location.replace(next + location.hash);
    await pause(next ? HOME_PROBE_MS : STUCK_MS);
  }
}

const keepers = unpack().luggage?.hosts;
if (keepers) guardArrival(keepers);
