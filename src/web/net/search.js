// Finds whoever hosts the party now, among the addresses where it may be.

import { answers, pause } from "./move.js";

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {{address: string, socket: WebSocket, welcome: Message}} Found */

const RETRY_MS = 500;
const GREETING_MS = 5000;

// The others are only asked if the usual address does not answer at once, and they get a while to
// answer after it has gone on to another party.
const HEAD_START_MS = 700;
const GRACE_MS = 4000;

// People read the page's address off a big screen, so IPv6 waits this long for the host's IPv4.
const RESERVE_MS = 4000;
const IN_RESERVE = "in-reserve";

// These say something about one computer, and nothing about the party.
const PASSING = ["not-hosting", "restarting", "handover", "malformed"];
const ELSEWHERE = ["other-party", "no-browsers"];

/** @param {string} address */
const isIpv6 = (address) => address.includes("[");

/**
 * @param {WebSocket} socket
 * @param {"open" | "message"} type
 * @returns {Promise<Event | null>} null if the socket closes first, or takes too long
 */
function next(socket, type) {
  return new Promise((resolve) => {
    socket.addEventListener(type, resolve, { once: true });
    socket.addEventListener("close", () => resolve(null), { once: true });
    setTimeout(resolve, GREETING_MS, null);
  });
}

export class Search {
  #hello;
  #epoch;
  #found;
  #refused;
  #over = false;
  /** @type {Set<WebSocket>} */
  #sockets = new Set();
  /** @type {Set<string>} addresses whose first welcome is passed over */
  #reserves = new Set();
  /** @type {Promise<unknown>} */
  #greeting = Promise.resolve();

  /**
   * @param {Message} hello
   * @param {number} epoch a host with a lower one has been replaced
   * @param {(found: Found) => void} found
   * @param {(reason: string) => void} refused
   */
  constructor(hello, epoch, found, refused) {
    this.#hello = hello;
    this.#epoch = epoch;
    this.#found = found;
    this.#refused = refused;
  }

  /**
   * @param {string | null} usual
   * @param {string[]} others
   */
  start(usual, others) {
    if (!others.every(isIpv6)) this.#reserves = new Set(others.filter(isIpv6));
    for (const address of others) {
      pause(HEAD_START_MS)
        .then(() => this.#keepTrying(address, true))
        .then((reason) => ELSEWHERE.includes(reason) || this.#giveUp(reason));
    }
    if (usual === null) return;
    this.#keepTrying(usual, false).then(async (reason) => {
      if (others.length > 0 && ELSEWHERE.includes(reason)) await pause(GRACE_MS);
      this.#giveUp(reason);
    });
  }

  stop() {
    this.#over = true;
    for (const socket of this.#sockets) socket.close();
  }

  /** @param {string} reason */
  #giveUp(reason) {
    if (this.#over) return;
    this.stop();
    this.#refused(reason);
  }

  /**
   * Browsers delay a WebSocket by seconds once several have failed, but never a plain request.
   * @param {string} address
   * @param {boolean} doubtful whether to probe even before the first try
   * @returns {Promise<string>} the reason of a refusal that will not pass
   */
  async #keepTrying(address, doubtful) {
    for (let probe = doubtful; !this.#over; probe = true) {
      if (!probe || (await answers(address))) {
        const reason = await this.#try(address);
        if (reason === IN_RESERVE) await pause(RESERVE_MS);
        else if (reason && !PASSING.includes(reason)) return reason;
      }
      await pause(RETRY_MS);
    }
    return "";
  }

  /** @param {string} address */
  async #try(address) {
    if (this.#over) return "";
    const socket = new WebSocket(new URL("ws", address).href.replace("http", "ws"));
    this.#sockets.add(socket);
    let reason = "";
    if (await next(socket, "open")) {
      // One at a time: two addresses may be one host, where the second hello would end the first.
      const greeting = this.#greeting.then(() => this.#greet(address, socket));
      this.#greeting = greeting;
      reason = await greeting;
    }
    if (this.#sockets.delete(socket)) socket.close();
    return reason;
  }

  /**
   * @param {string} address
   * @param {WebSocket} socket
   * @returns {Promise<string>}
   */
  async #greet(address, socket) {
    if (socket.readyState !== WebSocket.OPEN) return "";
    socket.send(JSON.stringify(this.#hello));
    const event = await next(socket, "message");
    const answer = event instanceof MessageEvent ? JSON.parse(event.data) : {};
    if (answer.type === "welcome" && answer.epoch >= this.#epoch && !this.#over) {
      if (this.#reserves.delete(address)) return IN_RESERVE;
      this.#sockets.delete(socket);
      this.stop();
      this.#found({ address, socket, welcome: answer });
    }
    return answer.type === "bye" ? answer.reason : "";
  }
}
