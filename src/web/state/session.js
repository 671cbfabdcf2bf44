// Getting into a party, staying in it, and why that ended.

import { Connection } from "../net/connection.js";
import { HOME } from "../net/move.js";
import { FEATURES, PROTOCOL_VERSION } from "../net/protocol.js";
import { Party } from "./party.js";
import { changeSettings, settings } from "./settings.js";
import { Signal } from "./signal.js";
import { load, save } from "./storage.js";
import * as visits from "./visit.js";

/** @typedef {import("../net/protocol.js").Message} Message */

const PATIENCE_MS = 15000;

export class Session {
  /** @type {"asking" | "connecting" | "inside" | "ended"} */
  phase = "asking";
  /** Why the page asks again, or has ended: the reason of a `bye`, "left" or "unreachable". */
  reason = "";
  code = "";
  /** Whether this page is the big screen, which has no player and leaves nothing in storage. */
  screen = false;
  /** @type {string[] | null} for the big screen: the rows of the QR code of its own address */
  qr = null;
  /** Whether the host has been gone for longer than a gap or a change of host takes. */
  overdue = false;
  party = new Party((message) => this.#connection.send(message));
  changed = new Signal();
  /** @type {Signal<{first: boolean}>} the party is complete; `first` if the user just asked in */
  entered = new Signal();

  /** @type {visits.Visit | undefined} */
  #visit;
  #asked = false;
  /** The address that the browser is loading, and the last one whose loading was stopped. */
  #movingTo = "";
  #calledOff = "";
  #patience = 0;
  #tab = visits.randomHex(16);
  #connection = new Connection({
    hello: () => this.#hello(),
    hosts: () => this.#visit?.hosts ?? [],
    received: (message) => this.#receive(message),
    lost: () => this.#lose(),
    ended: (reason) => this.#end(reason),
  });

  /** Goes straight back in if this browser has been here. */
  start() {
    const { code, screen, hosts } = visits.readLink();
    this.code = code;
    if (screen) return this.joinAsScreen(code, hosts);
    const visit = visits.findVisit(this.code);
    if (visit && !visit.left && settings.name) this.#connect(visit);
  }

  /**
   * @param {string} name
   * @param {string} code
   */
  join(name, code) {
    changeSettings({ name });
    this.screen = false;
    this.code = visits.normalizeCode(code);
    this.#asked = true;
    this.#connect(visits.findVisit(this.code) ?? this.#newVisit());
  }

  /**
   * @param {string} code
   * @param {string[]} [hosts] where else the party may be
   */
  joinAsScreen(code, hosts = []) {
    this.code = visits.normalizeCode(code);
    this.screen = this.#asked = true;
    this.#connect({ ...this.#newVisit(), hosts });
  }

  /** Takes the seat back from another tab. */
  resume() {
    if (this.#visit) this.#connect(this.#visit);
  }

  leave() {
    this.#connection.send({ type: "bye" });
    this.#connection.close();
    this.party.disconnect();
    this.#end("left");
  }

  /** Back to the first screen, with nothing left of this party's players and chats. */
  startOver() {
    this.#note({ left: true });
    if (["closed", "other-party"].includes(this.reason)) visits.showCode("");
    location.reload();
  }

  /** Whether the party is now at another address than the page. */
  get hostMoved() {
    return this.party.connected && this.#connection.address !== HOME;
  }

  followHost() {
    const { address } = this.#connection;
    if (this.#movingTo === address || !this.#visit) return;
    this.#movingTo = address;
    visits.moveTo(address, this.#visit, this.screen);
  }

  /** @returns {visits.Visit} */
  #newVisit() {
    return { code: this.code, secret: visits.randomHex(64), hosts: [] };
  }

  /** @param {visits.Visit} visit */
  #connect(visit) {
    this.#visit = visit;
    this.phase = "connecting";
    this.reason = "";
    if (!this.screen) save("tab", this.#tab);
    this.#connection.open();
    this.#lose();
  }

  /** A tab that slept through being displaced must not take the seat back by itself. */
  #hello() {
    if (!this.#visit || (!this.screen && load("tab", this.#tab) !== this.#tab)) return null;
    const { code, secret, party } = this.#visit;
    const who = this.screen
      ? { screen: true, address: location.origin + location.pathname }
      : { people: [{ index: 0, name: settings.name }] };
    const protocol = PROTOCOL_VERSION;
    return { type: "hello", protocol, features: FEATURES, ...who, code, secret, party };
  }

  /** @param {Partial<visits.Visit>} news */
  #note(news) {
    if (!this.#visit) return;
    Object.assign(this.#visit, news);
    if (this.#visit.party && !this.screen) visits.rememberVisit(this.#visit);
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "welcome") this.#note({ party: message.party, left: false });
    if (message.type === "hosts") this.#note({ hosts: message.hosts });
    if ((message.type === "welcome" || message.type === "code") && message.code) {
      this.code = message.code;
      this.#note({ code: message.code });
      visits.showCode(message.code, this.screen);
    }
    if (message.type === "qr") this.qr = message.rows;
    this.party.receive(message);
    if (message.type === "ready") this.#enter();
    this.changed.emit();
  }

  #enter() {
    const first = this.#asked;
    this.#stopWaiting();
    this.#asked = false;
    this.phase = "inside";
    this.entered.emit({ first });
  }

  /**
   * A page that still waits for a host that has gone would end as the browser's error page. But
   * Firefox itself closes the socket whenever it begins to move, so the next try is let off once.
   */
  #callOffMove() {
    if (!this.#movingTo) return;
    const again = this.#movingTo === this.#calledOff;
    this.#calledOff = again ? "" : this.#movingTo;
    if (again) return;
    this.#movingTo = "";
    window.stop();
  }

  #lose() {
    this.#callOffMove();
    this.party.disconnect();
    this.#patience ||= setTimeout(() => this.#losePatience(), PATIENCE_MS);
    this.changed.emit();
  }

  #losePatience() {
    if (this.#asked) {
      this.#connection.close();
      return this.#end("unreachable");
    }
    this.overdue = true;
    this.changed.emit();
  }

  #stopWaiting() {
    clearTimeout(this.#patience);
    this.#patience = 0;
    this.overdue = false;
  }

  /** @param {string} reason */
  #end(reason) {
    this.#stopWaiting();
    if (reason === "other-party" && this.#asked) {
      if (!this.party.me) return this.#connect(this.#newVisit());
      visits.showCode(this.code);
      return this.startOver();
    }
    if (["left", "removed", "banned"].includes(reason)) this.#note({ left: true });

    // Whoever opens the page and finds another party than last time wants to join that one.
    const invited = reason === "other-party" && this.phase === "connecting";
    if (invited && visits.isKnownCode(this.code)) this.code = "";
    this.phase = this.#asked || invited || reason === "wrong-code" ? "asking" : "ended";
    this.reason = invited ? "" : reason;
    this.#asked = false;
    this.changed.emit();
  }
}
