// The two ways in which a sheet acts: at once, or after asking.

import { _ } from "../gettext.js";
import { h } from "./dom.js";
import { button, menuItem } from "./widgets.js";

/**
 * Asks before something that cannot be taken back.
 * @param {import("../app.js").App} app
 * @param {[string, string, string]} words the question, what would follow, and the button
 * @param {() => unknown} act
 */
export function confirmFirst(app, [title, text, verb], act) {
  const close = () => app.showSheet(null);
  const proceed = () => {
    close();
    act();
  };
  app.showSheet(() => ({
    title,
    body: [h("p", {}, text)],
    actions: [button(_("_Cancel"), close), button(verb, proceed, "danger")],
  }));
}

/**
 * An item that closes its sheet and makes a request.
 * @param {import("../app.js").App} app
 * @param {string} label
 * @param {string} type
 * @param {object} [fields]
 */
export function requestItem(app, label, type, fields) {
  return menuItem(label, () => {
    app.showSheet(null);
    app.ask(type, fields);
  });
}
