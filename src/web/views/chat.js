// The chats. On a phone their last lines and the entry share the screen, and a tap opens them whole.

import { _, C_, format, isolate, N_, ngettext } from "../gettext.js";
import { complete, interpret } from "../state/chat-input.js";
import { h } from "./dom.js";
import { icon, iconButton } from "./widgets.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../state/chats.js").Chat} Chat */
/** @typedef {import("../state/chats.js").Line} Line */

/** @type {Record<string, string>} */
const EVENTS = {
  joined: N_("%s joined"),
  left: N_("%s left"),
  dropped: N_("%s lost the connection"),
  returned: N_("%s is back"),
  removed: N_("%s was removed"),
  banned: N_("%s was banned"),
  hosting: N_("%s is now the host"),
  covered: N_("A bot now plays for %s"),
  uncovered: N_("%s is playing again"),
  "timed-out": N_("%s ran out of time, so a bot made the move"),
  undone: N_("%s took back a move"),
  declined: N_("%s declined the offer"),
  won: N_("%s won at table %s"),
  "team-won": N_("%s’s team won at table %s"),
  tournament: N_("%s started a tournament"),
  champion: N_("%s wins the tournament!"),
  reset: N_("%s reset the standings"),
};

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/**
 * @param {Line} line
 * @param {string} name
 */
function describeEvent({ kind, text }, name) {
  if (kind === "renamed") return format(_("%s is now called %s"), isolate(text), isolate(name));
  if (kind === "bot-won") return format(_("A bot won at table %s"), text);
  if (kind === "drawn") return format(_("The match at table %s was drawn"), text);
  return EVENTS[kind] && format(_(EVENTS[kind]), isolate(name), text);
}

/**
 * @param {App} app
 * @param {Line} line
 */
export function lineRow({ party, colors }, line) {
  const { key, kind, player, mention } = line;
  const name = party.nameOf(player) || line.name || _("Bot");
  if (kind !== "say" && kind !== "emote") {
    const text = describeEvent(line, kind === "renamed" ? line.name : name);
    return text && h("p.line.event", { key }, text);
  }
  const stamp = (/** @type {HTMLElement} */ time) => time.append(CLOCK.format(line.time * 1000));
  return h(
    `p.line.${kind}`,
    { key, class: { mention }, vars: { color: colors.ofPlayer(player) } },
    h("time", { mount: stamp }),
    h("bdi.who", {}, name),
    kind === "say" ? ": " : " ",
    h("bdi", {}, line.text),
  );
}

/** @param {number} count */
function badge(count) {
  const label = format(ngettext("%u unread message", "%u unread messages", count), count);
  return count > 0 && h("span.badge", { role: "img", "aria-label": label }, count);
}

/**
 * @param {App} app
 * @param {Chat} chat
 * @returns {[string, string]} its tab's title, and what its entry says of who will read it
 */
function describeChat({ party }, { scope, id, name }) {
  if (scope === "party") return [C_("chat", "Everyone"), _("To everyone")];
  if (scope === "table") return [C_("chat", "Table"), _("To this table")];
  if (scope === "team") return [C_("chat", "Team"), _("Only to your team")];
  const peer = isolate(party.nameOf(id) || name);
  return [peer, format(_("Only to %s"), peer)];
}

/**
 * @param {App} app
 * @param {Chat} chat
 */
function tab(app, chat) {
  const props = { type: "button", key: `${chat.scope}/${chat.id}` };
  return h(
    "button.chip",
    { ...props, "aria-pressed": chat === app.chats.current, onclick: () => app.showChat(chat) },
    h("span.name", {}, describeChat(app, chat)[0]),
    badge(chat.unread),
  );
}

/**
 * @param {App} app
 * @param {Chat} chat
 */
async function send(app, chat) {
  const { draft } = chat;
  if (!draft.trim()) return;
  const saying = interpret(app.party, chat, draft.trim());
  if (typeof saying === "string") return app.toast(saying);
  const { scope, id, text, emote } = saying;
  const address = { party: {}, table: { table: id }, team: { table: id }, private: { to: id } }[
    scope
  ];
  chat.draft = "";
  app.update();
  if (await app.ask("chat", { scope, text, emote, ...address })) {
    if (app.chats.current === chat) app.chats.current = app.chats.get(scope, id);
    document.querySelector(".log")?.scrollTo(0, 0);
  } else {
    chat.draft ||= draft;
  }
  app.update();
}

/**
 * @param {App} app
 * @param {Chat} chat
 */
function entry(app, chat) {
  /** @param {string} draft */
  const write = (draft) => {
    chat.draft = draft;
    app.update();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const completed = event.key === "Tab" && !event.shiftKey && complete(app.party, chat.draft);
    if (event.key === "Escape") app.showChat(null);
    if (!completed) return;
    event.preventDefault();
    write(completed);
  };
  return h("input", {
    "aria-label": _("Message"),
    placeholder: describeChat(app, chat)[1],
    value: chat.draft,
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
    onclick: () => app.showChat(chat),
    oninput: (/** @type {{target: HTMLInputElement}} */ event) => write(event.target.value),
    onkeydown,
  });
}

/** @param {Event} event */
const prevent = (event) => event.preventDefault();

/** @param {App} app */
export function chatPane(app) {
  const chat = app.chats.current;
  const chats = app.chatList;
  const unread = chats.filter((it) => it.unread > 0);
  const count = unread.reduce((sum, it) => sum + it.unread, 0);
  const lines = chat.lines.map((line) => lineRow(app, line));
  const logProps = { key: `${chat.scope}/${chat.id}`, role: "log", tabindex: 0 };
  /** @param {Event} event */
  const onsubmit = (event) => {
    prevent(event);
    send(app, chat);
  };
  return h(
    "aside.chat",
    { "aria-label": _("Chat") },
    h(
      "div.tabs",
      {},
      h(
        "div.chips",
        {},
        chats.map((it) => tab(app, it)),
      ),
      iconButton("down", _("Hide Chat"), () => app.showChat(null)),
    ),
    h("div.log", { ...logProps, "aria-label": describeChat(app, chat)[0] }, h("div", {}, lines)),
    h(
      "form",
      { onsubmit },
      iconButton("bubble", _("Chat"), () => app.showChat(unread.at(-1) ?? chat), badge(count)),
      entry(app, chat),
      // Taking the focus would put the keyboard away after each line.
      h("button.round.send", { "aria-label": _("Send"), onmousedown: prevent }, icon("send")),
    ),
  );
}
