// Small parts that many views share.

import { GAMES } from "../boards/games.js";
import { createSymbol } from "../boards/palette.js";
import { _ } from "../gettext.js";
import { h } from "./dom.js";

/** @typedef {import("../boards/games.js").Game} Game */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./dom.js").Props} Props */

const BALL_PIXELS = 64;
const CONFETTI = 36;

/** @param {string} name one of style/icons.css */
export const icon = (name) => h(`span.icon.${name}`, { "aria-hidden": true });

/** @param {string} text a name that a player chose */
export const nameLabel = (text) => h("bdi.name", {}, text);

/**
 * For one line. Where that is too short, a name in the text is cut, and not what is said of it.
 * @param {string} text with the name as isolate() marks it
 * @returns {Child[]}
 */
export function fitName(text) {
  const [, before, name, after] = text.match(/^([^\u2068]*)\u2068(.*)\u2069(.*)$/) ?? [];
  if (!name) return [text];
  return [before, h("bdi.name.fitted", { vars: { rest: (before + after).length } }, name), after];
}

export const spinner = () => h("span.spinner", { "aria-hidden": true });

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {"plain" | "go" | "danger"} [style]
 * @param {Props} [props]
 */
export function button(label, onclick, style = "plain", props = {}) {
  return h(`button.pill.${style}`, { type: "button", onclick, ...props }, label);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {...Child} children
 */
export function iconButton(name, label, onclick, ...children) {
  const props = { type: "button", key: name, "aria-label": label, title: label, onclick };
  return h("button.round", props, icon(name), ...children);
}

/**
 * A seat's proton, with its symbol.
 * @param {{color: string, symbol: number}} look
 */
export function ball({ color, symbol }) {
  /** @param {HTMLElement} element */
  const mount = (element) => element.append(createSymbol(color, symbol, BALL_PIXELS));
  return h("span.ball", { key: `${color}/${symbol}`, "aria-hidden": true, mount });
}

/** @param {string} color */
export const dot = (color) => h("span.dot", { vars: { color }, "aria-hidden": true });

/** @type {Map<string, string>} data: URLs by path */
const kept = new Map();

/** There may be no host when a picture is next shown, and a browser would ask it even so. */
export function keepPictures() {
  const art = GAMES.flatMap(({ id }) => [`art/${id}.svg`, `art/${id}-rules.svg`]);
  for (const path of ["icon.svg", ...art]) {
    fetch(path)
      .then((response) => (response.ok ? response.text() : Promise.reject()))
      .then((svg) => kept.set(path, `data:image/svg+xml,${encodeURIComponent(svg)}`))
      .catch(() => kept.delete(path));
  }
}

/** @param {string} path */
export const picture = (path) => kept.get(path) ?? path;

/** @param {string} game */
export const poster = (game) => h("img.poster", { src: picture(`art/${game}.svg`), alt: "" });

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function section(title, ...children) {
  return h("section.group", { key: title }, h("h2", {}, title), ...children);
}

/**
 * One of a few.
 * @template T
 * @param {string} title
 * @param {[T, Child | Child[]][]} options each value with its label
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function choice(title, options, chosen, choose) {
  const buttons = options.map(([value, label]) => {
    const props = { type: "button", "aria-pressed": value === chosen };
    return h("button.chip", { ...props, onclick: () => choose(value) }, label);
  });
  return h("div.chips", { role: "group", "aria-label": title }, buttons);
}

/**
 * @param {Game} chosen
 * @param {(game: Game) => void} choose
 */
export function gameChooser(chosen, choose) {
  /** @type {[Game, Child[]][]} */
  const games = GAMES.map((game) => [game, [poster(game.id), game.title]]);
  return h("div.games", {}, choice(_("Game"), games, chosen, choose));
}

/**
 * @param {string} label
 * @param {string} initial
 * @param {Props} props
 */
export function field(label, initial, props) {
  const mount = (/** @type {HTMLInputElement} */ input) => (input.value = initial);
  const common = { spellcheck: "false", autocorrect: "off", enterkeyhint: "go" };
  const input = h("input", { ...common, mount, ...props });
  return h("label.field", { key: props.name }, h("span", {}, label), input);
}

/**
 * @param {Child} entry a field that is called "name"
 * @param {(name: string) => unknown} rename
 */
export function renameForm(entry, rename) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    rename(String(new FormData(event.target).get("name")).trim());
  };
  return h("form.rename", { onsubmit }, entry, h("button.pill.plain", {}, _("C_hange")));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {boolean} [checked] makes it a switch
 */
export function menuItem(label, onclick, checked) {
  const role = checked === undefined ? undefined : "switch";
  const props = { type: "button", key: label, role, "aria-checked": checked, onclick };
  return h("button.item", props, label);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} range
 * @param {(value: number) => void} set
 */
export function stepper(label, value, [least, most], set) {
  /**
   * @param {number} next
   * @param {string} sign
   */
  const step = (next, sign) => {
    const props = { type: "button", "aria-label": `${label}: ${next}`, onclick: () => set(next) };
    return h("button.round", { ...props, disabled: next < least || next > most }, sign);
  };
  const controls = [step(value - 1, "−"), h("output", {}, value), step(value + 1, "+")];
  return h("div.item.stepper", { key: label }, h("span.name", {}, label), controls);
}

export function confetti() {
  // Multiples of irrational numbers scatter evenly, and alike each time this is drawn.
  const pieces = Array.from({ length: CONFETTI }, (_piece, i) =>
    h("i", { vars: { x: (i * 0.618) % 1, lag: (i * Math.SQRT2) % 1, hue: i * 47 } }),
  );
  return h("div.confetti", { "aria-hidden": true }, pieces);
}

/**
 * @param {string} text
 * @param {...Child} buttons
 */
export function banner(text, ...buttons) {
  const actions = buttons.some(Boolean) && h("div.actions", {}, buttons);
  return h("div.banner", { role: "alert", key: text }, h("p", {}, text), actions);
}
