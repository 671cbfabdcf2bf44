// The screens outside a party: asking for a name and the code, connecting, and why it ended.

import { _, N_ } from "../gettext.js";
import { MAX_NAME_CHARS } from "../net/protocol.js";
import { settings } from "../state/settings.js";
import { h } from "./dom.js";
import { howToPlay } from "./how-to-play.js";
import { pastStandingsButton } from "./standings.js";
import { button, field, picture, spinner } from "./widgets.js";

/** @typedef {import("../app.js").App} App */

const REQUIRED = { required: true, pattern: ".*\\S.*" };
const OVER = N_("The Party Is Over");
const REMOVED = N_("You Were Removed");

/** @type {Record<string, [string, string?]>} the text for each reason, and maybe a title */
const REASONS = {
  "wrong-code": [N_("That is not the party’s code. Check it on the host’s screen.")],
  "too-many-guesses": [N_("Too many wrong codes were tried. Wait a moment and try again.")],
  "no-browsers": [N_("The host does not let this browser join.")],
  full: [N_("The party is full.")],
  version: [N_("The host has another version of Kex now. Load this page again.")],
  unreachable: [N_("The host does not answer.")],
  closed: [N_("The host has ended the party."), OVER],
  "other-party": [N_("That party is over, and its host has started another."), OVER],
  removed: [N_("You were removed from the party."), REMOVED],
  banned: [N_("You are banned from this party."), REMOVED],
  displaced: [N_("You have joined this party in another tab."), N_("Playing Elsewhere")],
  left: [N_("You have left the party."), N_("Thanks for Playing")],
};

/** @param {string} reason */
const explain = (reason) => REASONS[reason] ?? [N_("The host closed the connection.")];

/** @param {boolean} autofocus */
export function nameField(autofocus) {
  const props = { name: "name", maxlength: MAX_NAME_CHARS, autocomplete: "nickname", dir: "auto" };
  return field(_("Your Name"), settings.name, { ...REQUIRED, ...props, autofocus });
}

/** @param {App} app */
function joinForm(app) {
  const { session } = app;
  const codeProps = { name: "code", autocomplete: "off", autocapitalize: "characters" };
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(event.target);
    session.join(String(data.get("name")).trim(), String(data.get("code") ?? session.code));
  };
  /** @param {{target: HTMLButtonElement}} event */
  const asScreen = ({ target }) => {
    const input = target.form?.querySelector("[name=code]");
    if (!(input instanceof HTMLInputElement)) session.joinAsScreen(session.code);
    else if (input.reportValidity()) session.joinAsScreen(input.value);
  };
  const askCode = !session.code || ["wrong-code", "too-many-guesses"].includes(session.reason);
  return h(
    "form.card",
    { onsubmit },
    nameField(true),
    askCode && field(_("Party Code"), session.code, { ...REQUIRED, ...codeProps }),
    session.reason && h("p.error", { role: "alert" }, _(explain(session.reason)[0])),
    h("button.pill.go.large", {}, _("Join")),
    h("button.pill.quiet", { type: "button", onclick: asScreen }, _("Use as Big Screen")),
  );
}

/** @param {App} app */
function connecting({ session }) {
  return h(
    "div.card.connecting",
    { role: "status" },
    spinner(),
    h("h2", {}, _("Connecting…")),
    session.overdue && h("p", {}, _("The host does not answer. The party may be over.")),
    session.overdue && button(_("_Back to Start"), () => session.startOver()),
  );
}

/** @param {App} app */
function ended({ session }) {
  const [text, title = N_("Connection Lost")] = explain(session.reason);
  return h(
    "div.card",
    { role: "alert" },
    h("h2", {}, _(title)),
    h("p", {}, _(text)),
    session.reason === "displaced"
      ? button(_("Play Here"), () => session.resume(), "go")
      : session.reason !== "closed" && button(_("_Back to Start"), () => session.startOver()),
  );
}

/** @param {App} app */
export function entrance(app) {
  const { phase } = app.session;
  const card = phase === "asking" ? joinForm : phase === "connecting" ? connecting : ended;
  return h(
    "main.entrance",
    {},
    h("div.hero", {}, h("img", { src: picture("icon.svg"), alt: "" }), h("h1", {}, _("Kex"))),
    card(app),
    phase === "asking" && button(_("How to Play"), () => app.showSheet(howToPlay(app))),
    phase !== "connecting" && pastStandingsButton(app),
    phase === "asking" &&
      location.protocol === "http:" &&
      h("p.small", {}, _("A browser’s connection is not encrypted.")),
  );
}
