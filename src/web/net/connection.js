// One connection to the party that outlives sockets, sleeps and hosts.

import { addressOf, HOME } from "./move.js";
import { Search } from "./search.js";

/** @typedef {import("./protocol.js").Message} Message */

/**
 * @typedef {object} Client
 * @property {() => Message | null} hello null if this page should no longer connect
 * @property {() => string[]} hosts the keepers, as ADDRESS:PORT
 * @property {(message: Message) => void} received
 * @property {() => void} lost
 * @property {(reason: string) => void} ended
 */

const TICK_MS = 1000;
const SILENCE_MS = 5000;
const PONG_MS = 3000;
// A socket that slept may be dead without ever saying so, and somebody is looking.
const PONG_AFTER_SLEEP_MS = 700;
const MAX_HOSTS_TRIED = 32;

const COME_BACK = ["restarting", "handover", "not-hosting", "flooding", "malformed", "too-long"];

export class Connection {
  /** The address of the last host. */
  address = HOME;
  #client;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Search | null} */
  #search = null;
  #epoch = 0;
  #heard = 0;
  #ticked = Date.now();
  #pongTimer = 0;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    setInterval(() => this.#tick(), TICK_MS);
    const wake = () => document.hidden || this.#wake();
    for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, wake);
    for (const type of ["pageshow", "online"]) addEventListener(type, wake);
  }

  open() {
    this.#epoch = 0;
    this.close();
    this.#seek(this.address);
  }

  close() {
    this.#stopSeeking();
    this.#stopWaitingForPong();
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = null;
  }

  /** @param {Message} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {string | null} usual null to look for a better host than the present one */
  #seek(usual) {
    const hello = this.#client.hello();
    if (!hello) return this.#end("displaced");
    const keepers = this.#client.hosts().slice(0, MAX_HOSTS_TRIED);
    const others = new Set([HOME, ...keepers.map(addressOf)]);
    others.delete(this.address);
    this.#stopSeeking();
    this.#search = new Search(
      hello,
      usual === null ? this.#epoch + 1 : this.#epoch,
      (found) => this.#adopt(found),
      (reason) => this.#end(reason),
    );
    this.#search.start(usual, [...others]);
  }

  #stopSeeking() {
    this.#search?.stop();
    this.#search = null;
  }

  /** @param {import("./search.js").Found} found */
  #adopt({ address, socket, welcome }) {
    if (this.#socket) this.#client.lost();
    this.close();
    this.address = address;
    this.#epoch = welcome.epoch;
    this.#socket = socket;
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#reconnect();
    this.#receive(welcome);
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heard = Date.now();
    if (message.type === "ping") return this.send({ type: "pong" });
    if (message.type === "pong") return this.#stopWaitingForPong();
    if (message.type === "bye") {
      return COME_BACK.includes(message.reason) ? this.#reconnect() : this.#end(message.reason);
    }
    // A stalled host may be the one that is cut off, while the party goes on elsewhere.
    if (message.type === "stalled" && message.stalled) this.#seek(null);
    else if (message.type === "stalled") this.#stopSeeking();
    this.#client.received(message);
  }

  #reconnect() {
    this.close();
    this.#client.lost();
    this.#seek(this.address);
  }

  /** @param {string} reason */
  #end(reason) {
    this.close();
    this.#client.lost();
    this.#client.ended(reason);
  }

  #tick() {
    const now = Date.now();
    const slept = now - this.#ticked > 3 * TICK_MS;
    this.#ticked = now;
    if (slept && !document.hidden) this.#wake();
    else if (now - this.#heard > SILENCE_MS && !this.#pongTimer) this.#expectPong(PONG_MS);
  }

  #wake() {
    this.#ticked = Date.now();
    if (this.#socket) this.#expectPong(PONG_AFTER_SLEEP_MS);
    else if (this.#search) this.#seek(this.address);
  }

  /**
   * Asks rather than hangs up, since a `bye` may still be waiting to be read.
   * @param {number} ms
   */
  #expectPong(ms) {
    if (!this.#socket) return;
    this.#stopWaitingForPong();
    this.#pongTimer = setTimeout(() => this.#reconnect(), ms);
    this.send({ type: "ping" });
  }

  #stopWaitingForPong() {
    clearTimeout(this.#pongTimer);
    this.#pongTimer = 0;
  }
}
