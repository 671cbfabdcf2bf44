// One player or bot: the colour in which you see them, and what can be done with them.

import { _, C_, format, isolate } from "../gettext.js";
import { LEVELS } from "../net/protocol.js";
import { changeSettings, settings } from "../state/settings.js";
import { canCover, isRunBy } from "../state/table.js";
import { confirmFirst, requestItem } from "./actions.js";
import { h } from "./dom.js";
import { nameField } from "./entrance.js";
import { challengeItem } from "./seating.js";
import { button, choice, dot, menuItem, renameForm, section } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {{kind: "player", id: number} | import("../net/protocol.js").Seat} Subject */

const swatches = () => [
  [C_("color", "Red"), "#ed333b"],
  [C_("color", "Orange"), "#ff7800"],
  [C_("color", "Yellow"), "#f6d32d"],
  [C_("color", "Lime"), "#9ade3c"],
  [C_("color", "Green"), "#2ec27e"],
  [C_("color", "Teal"), "#1ec9d0"],
  [C_("color", "Blue"), "#3584e4"],
  [C_("color", "Purple"), "#9b59f0"],
  [C_("color", "Pink"), "#ff6ec7"],
  [C_("color", "Brown"), "#a8713f"],
  [C_("color", "Gray"), "#8a8d99"],
  [C_("color", "White"), "#f4f2ee"],
];

/**
 * @param {App} app
 * @param {string} identity
 */
function colorPicker(app, identity) {
  const chosen = settings.colors[identity];
  /** @param {string | null} color */
  const choose = (color) => {
    app.colors.choose(identity, color);
    app.update();
  };
  const buttons = swatches().map(([name, color]) => {
    const props = { type: "button", "aria-label": name, "aria-pressed": color === chosen };
    return h("button.swatch", { ...props, onclick: () => choose(color) }, dot(color));
  });
  const other = h("input", {
    type: "color",
    value: app.colors.of(identity),
    oninput: (/** @type {{target: HTMLInputElement}} */ event) => choose(event.target.value),
  });
  return section(
    _("Only you see this choice"),
    h("div.swatches", {}, buttons),
    h(
      "div.actions",
      {},
      h("label.pill.plain", {}, other, _("Other Color")),
      button(_("_Automatic"), () => choose(null), "plain", { disabled: !chosen }),
    ),
  );
}

/** @param {App} app */
function ownNameForm(app) {
  return renameForm(nameField(false), async (name) => {
    if (!(await app.ask("person", { index: 0, name }))) return;
    changeSettings({ name });
    app.showSheet(null);
  });
}

/**
 * @param {App} app
 * @param {number} id of someone else
 */
function personItems(app, id) {
  const identity = app.colors.identifyPlayer(id);
  const name = isolate(app.party.nameOf(id));
  const muted = settings.muted.includes(identity);
  const whisper = () => {
    app.showSheet(null);
    app.showChat(app.chats.get("private", id));
  };
  const mute = () => {
    const others = settings.muted.filter((it) => it !== identity);
    changeSettings({ muted: muted ? others : [...others, identity] });
    app.update();
  };
  const remove = () => {
    const text = _("Everybody at that computer leaves the party, but may join again.");
    const act = () => app.ask("remove", { player: id, ban: false });
    confirmFirst(app, [format(_("Remove %s?"), name), text, _("_Remove")], act);
  };
  const ban = () => {
    const text = _("Everybody at that computer leaves the party, and cannot join again.");
    const act = () => app.ask("remove", { player: id, ban: true });
    confirmFirst(app, [format(_("Ban %s?"), name), text, _("_Ban")], act);
  };
  return [
    challengeItem(app, id),
    menuItem(_("Send Private Message"), whisper),
    menuItem(_("Mute"), mute, muted),
    ...(app.party.moderating ? [menuItem(_("Remove…"), remove), menuItem(_("Ban…"), ban)] : []),
  ];
}

/**
 * What the table on show adds, if the subject has a seat there.
 * @param {App} app
 * @param {string} identity
 */
function seatControls(app, identity) {
  const { table, party, colors } = app;
  const index = table?.seats.findIndex((it) => colors.identifySeat(it) === identity) ?? -1;
  const seat = table?.seats[index];
  if (!table || !seat || seat.kind === "open") return {};
  const where = { table: table.id, seat: index + 1 };
  if (canCover(table, where.seat, party)) {
    return { item: requestItem(app, _("Let a Bot Play"), "cover", { ...where, covered: true }) };
  }
  if (table.state !== "waiting") return {};
  if (seat.id === party.me) return { item: requestItem(app, _("Free This Seat"), "stand", where) };
  if (!isRunBy(table, party)) return {};

  /** @type {[number, string][]} */
  const levels = Array.from({ length: LEVELS }, (_level, i) => [i + 1, String(i + 1)]);
  /** @param {number} strength */
  const setLevel = (strength) => {
    app.showSheet(null);
    app.ask("set-seat", { ...where, kind: "bot", strength });
  };
  return {
    item: requestItem(app, _("Free This Seat"), "set-seat", { ...where, kind: "open" }),
    levels:
      seat.kind === "bot" &&
      section(_("Bot Level"), choice(_("Bot Level"), levels, seat.strength, setLevel)),
  };
}

/**
 * @param {App} app
 * @param {Subject} subject
 * @param {string} title
 * @returns {import("../app.js").Sheet}
 */
export function playerSheet(app, subject, title) {
  const person = subject.kind === "player" ? subject.id : 0;
  const identity = app.colors.identifySeat(subject);
  return () => {
    const own = person === app.party.me;
    const { item, levels } = seatControls(app, identity);
    const items = [item, ...(person && !own ? personItems(app, person) : [])];
    const list = items.some(Boolean) && h("div.list", {}, items);
    const level = subject.kind === "bot" && h("p", {}, format(_("Level %u Bot"), subject.strength));
    const body = [level, own && ownNameForm(app), levels, list, colorPicker(app, identity)];
    return { title, body };
  };
}
