// Makes a turn hard to miss: the tab's title, a chime and a buzz.

import { _, format } from "./gettext.js";
import { playSound } from "./sound.js";

const BUZZ_MS = [70, 60, 70];

export class Alerts {
  #lastTurn = "";
  #wasPlaying = false;

  /** @param {import("./app.js").App} app */
  update(app) {
    const { party, play, waitingTable, session } = app;
    const inside = session.phase === "inside";
    const table = inside && (play?.ownTurn ? play.table : waitingTable);
    const title = party.name || _("Kex");
    document.title = table ? format("● %s – %s", _("Your Turn"), title) : title;

    const turn = table && `${table.match}/${table.revision}`;
    if (turn && turn !== this.#lastTurn) {
      this.#lastTurn = turn;
      // In a puzzle it is always your turn.
      if (table.seats.length > 1) this.#announceTurn();
      if (app.sheet) app.toast(_("Your Turn"));
    }

    const result = play?.shown.result;
    const won = play?.ownSeat && (result?.winner === play.ownSeat || result?.outcome === "solved");
    if (won && this.#wasPlaying) playSound("win");
    this.#wasPlaying = Boolean(play && !result);
  }

  #announceTurn() {
    playSound("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }
}
