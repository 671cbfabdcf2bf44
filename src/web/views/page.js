// The whole page: one screen, and the sheet and the toast over it.

import { _ } from "../gettext.js";
import { bigScreen } from "./big-screen.js";
import { chatPane } from "./chat.js";
import { h, patch } from "./dom.js";
import { entrance } from "./entrance.js";
import { header } from "./header.js";
import { lobby } from "./lobby.js";
import { notice } from "./notice.js";
import { resultCard } from "./result.js";
import { revealMover, seatList } from "./seats.js";
import { tournamentBar } from "./tournament.js";
import { waitingRoom } from "./waiting-room.js";
import { confetti, iconButton } from "./widgets.js";

/** @typedef {import("../app.js").App} App */

// The stage's padding in style/party.css, on both sides together.
const STAGE_PADDING = 8;

/** @param {App} app */
function stage(app) {
  const { play, table } = app;
  if (play) {
    const mount = (/** @type {HTMLElement} */ element) => element.append(play.element);
    return h("main.stage.table", { key: play.table.match, mount });
  }
  const content = table ? waitingRoom(app, table) : lobby(app);
  return h("main.stage.scrolls", { key: table?.id, tabindex: -1 }, h("div.column", {}, content));
}

/** @param {App} app */
function partyScreen(app) {
  const { play } = app;
  const vars = play && {
    "stage-height": `${play.board.heightFor(innerWidth - STAGE_PADDING) + STAGE_PADDING}px`,
    own: play.ownSeat ? play.look(play.ownSeat).color : null,
  };
  const states = {
    playing: play,
    over: play?.shown.result,
    "own-turn": play?.ownTurn,
    "chat-open": app.chatOpen,
  };
  return h(
    "div.party",
    { vars, class: states },
    header(app),
    play && seatList(app, play),
    stage(app),
    h("div.notices", {}, notice(app), play && resultCard(app, play), tournamentBar(app)),
    chatPane(app),
    play && play.shown.result?.winner === play.ownSeat && confetti(),
  );
}

/** @param {App} app */
function toast({ toastText: text }) {
  return h("div.toasts", { role: "status" }, text && h("p.toast", { key: text }, text));
}

/**
 * @param {App} app
 * @param {import("../app.js").Sheet} content
 */
function sheet(app, content) {
  const { title, body, actions } = content();
  const close = () => app.showSheet(null);
  // A handler that returned false would cancel every click inside, and with it the sheet's forms.
  /** @param {Event} event */
  const onclick = (event) => {
    if (event.target === event.currentTarget) close();
  };
  return h(
    "dialog.sheet",
    { key: title, "aria-label": title, onclose: close, onclick },
    h(
      "div.paper",
      { tabindex: -1, autofocus: true },
      h("header", {}, h("h2", { dir: "auto" }, title), iconButton("close", _("_Close"), close)),
      h("div.body", {}, body),
      actions && h("footer.actions", {}, actions),
    ),
    toast(app),
  );
}

/**
 * Whoever pressed a key on something that has gone carries on at the board, or at the page's top.
 * @param {App} app
 */
function restoreFocus({ play }) {
  if (document.activeElement !== document.body) return;
  if (play) play.board.grid.focus();
  else document.querySelector("main")?.focus();
}

/** @param {App} app */
export function drawPage(app) {
  // An entry's focus is visible even after a tap.
  const byKeys = document.activeElement?.matches(":focus-visible:not(input)");
  const before = document.querySelector("dialog");
  // Closed rather than only removed, it gives the focus back to what opened it.
  if (before && !app.sheet) before.close();
  const inside = app.session.screen ? bigScreen : partyScreen;
  patch(document.body, [
    app.session.phase === "inside" ? inside(app) : entrance(app),
    app.sheet ? sheet(app, app.sheet) : toast(app),
  ]);
  const dialog = document.querySelector("dialog");
  if (dialog && dialog !== before) dialog.showModal();
  if (byKeys) restoreFocus(app);
  revealMover();
}
