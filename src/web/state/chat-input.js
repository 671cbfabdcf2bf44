// What a person types into a chat: commands, recipients and completion.

import { _, format, isolate, ngettext } from "../gettext.js";
import { MAX_CHAT_CHARS } from "../net/protocol.js";
import { foldName } from "./party.js";

/** @typedef {import("./party.js").Party} Party */
/** @typedef {{scope: import("./chats.js").Scope, id: number}} Target */
/** @typedef {Target & {text: string, emote: boolean}} Saying */

/**
 * @param {Party} party
 * @param {Target} target
 * @param {string} text
 * @returns {Saying | string}
 */
function say(party, { scope, id }, text, emote = false) {
  if ([...text].length > MAX_CHAT_CHARS) {
    const limit = ngettext(
      "A message can have at most %d character",
      "A message can have at most %d characters",
      MAX_CHAT_CHARS,
    );
    return format(limit, MAX_CHAT_CHARS);
  }
  if (scope === "private" && party.players.get(id)?.present === false) {
    return format(_("%s is not here just now"), isolate(party.nameOf(id)));
  }
  return { scope, id, text, emote };
}

/**
 * Names may have spaces, so the longest that fits is meant.
 * @param {Party} party
 * @param {string} input
 */
function whisper(party, input) {
  const words = input.split(" ");
  const ids = [...party.players.keys()].filter((id) => id !== party.me);
  for (let count = words.length; count > 0; count--) {
    const name = foldName(words.slice(0, count).join(" "));
    const id = ids.find((other) => foldName(party.nameOf(other)) === name);
    if (id === undefined) continue;
    const text = words.slice(count).join(" ");
    // What was meant for an "Ada (2)" who has gone must not reach "Ada".
    if (/^\(\d+\)/.test(text)) break;
    if (!text) return _("Type a name and a message after /msg");
    return say(party, { scope: "private", id }, text);
  }
  return _("Nobody here has that name, so nothing was sent");
}

/**
 * @param {Party} party
 * @param {Target} chat
 * @param {string} input not empty
 * @returns {Saying | string} what to send, or why not
 */
export function interpret(party, chat, input) {
  if (!input.startsWith("/")) return say(party, chat, input);
  if (input.startsWith("//")) return say(party, chat, input.slice(1));
  const command = input.split(" ")[0].toLowerCase();
  const rest = input.slice(command.length).trim();
  if (command === "/me") {
    return rest ? say(party, chat, rest, true) : _("Type what you do after /me");
  }
  if (command === "/msg") {
    return rest ? whisper(party, rest) : _("Type a name and a message after /msg");
  }
  return _("Unknown command. Use /me or /msg, or start with // for a slash.");
}

/**
 * @param {Party} party
 * @param {string} input
 * @returns {string | undefined} the input with the name that it ends in the start of
 */
export function complete(party, input) {
  const start = Math.max(input.lastIndexOf(" "), input.lastIndexOf("@")) + 1;
  const typed = foldName(input.slice(start));
  const player = [...party.players.values()].find(
    ({ id, name, present }) => present && id !== party.me && foldName(name).startsWith(typed),
  );
  return typed && player ? `${input.slice(0, start)}${party.nameOf(player.id)} ` : undefined;
}
