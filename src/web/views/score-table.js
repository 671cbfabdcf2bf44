// Standings as a table, and as a file.

import { _ } from "../gettext.js";
import { formatCsv } from "../state/scoreboard.js";
import { h } from "./dom.js";
import { button, dot, nameLabel } from "./widgets.js";

/** @typedef {import("../state/scoreboard.js").Row} Row */
/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string[]} titles of the numbers
 * @param {{place: number, medal: boolean, own: boolean, who: Child[], numbers: Child[]}[]} rows
 */
export function rankedTable(titles, rows) {
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  const body = rows.map(({ place, medal, own, who, numbers }) =>
    h(
      "tr",
      { class: { own } },
      h("td", {}, h("span.place", { "data-place": medal && place }, place)),
      h("th", { scope: "row" }, h("span", {}, who)),
      numbers.map((number) => h("td", {}, number)),
    ),
  );
  const thead = titles.length > 0 && h("thead", {}, h("tr", {}, h("td"), h("td"), head));
  return h("table.standings", {}, thead, h("tbody", {}, body));
}

/**
 * @param {import("../app.js").App | null} app null for a party that is over
 * @param {Row[]} rows
 * @param {number} columns how many of the points, the wins and the matches
 * @param {string[]} [notes] one for each row
 */
export function scoreTable(app, rows, columns, notes = []) {
  // Only one game has draws, so their column comes with the first.
  if (columns === 3 && rows.some((row) => row.draws)) columns++;
  const lines = rows.map(({ id, place, name, points, wins, played, draws }, i) => ({
    place,
    medal: points > 0,
    own: id === app?.party.me,
    who: [
      app && dot(app.colors.ofPlayer(id)),
      nameLabel(name),
      notes[i] && h("span.note", {}, notes[i]),
    ],
    numbers: [h("b", {}, points), wins, played, draws].slice(0, columns),
  }));
  const titles = [_("Points"), _("Won"), _("Played"), _("Drawn")].slice(0, columns);
  // Nobody scrolls a big screen.
  return rankedTable(titles, app?.session.screen ? app.wall.rows.pick(lines) : lines);
}

/** @param {Row[]} rows */
export function saveButton(rows) {
  return button(_("Save as CSV…"), () => {
    const href = `data:text/csv;charset=utf-8,${encodeURIComponent(formatCsv(rows))}`;
    const download = `${_("Standings")}.csv`;
    Object.assign(document.createElement("a"), { href, download }).click();
  });
}
