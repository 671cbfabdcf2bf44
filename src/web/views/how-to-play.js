// The rules in a minute, for those who have never seen the game.

import { findGame, GAMES } from "../boards/games.js";
import { _ } from "../gettext.js";
import { h } from "./dom.js";
import { choice, picture } from "./widgets.js";

/**
 * @param {import("../app.js").App} app
 * @returns {import("../app.js").Sheet}
 */
export function howToPlay(app) {
  let game = findGame(app.table?.game ?? "") ?? GAMES[0];
  /** @type {[typeof game, string][]} */
  const games = GAMES.map((it) => [it, it.title]);
  /** @param {typeof game} chosen */
  const choose = (chosen) => {
    game = chosen;
    app.update();
  };
  return () => ({
    title: _("How to Play"),
    body: [
      choice(_("Game"), games, game, choose),
      h("img.diagram", { src: picture(`art/${game.id}-rules.svg`), alt: game.summary }),
      h(
        "ol.lessons",
        {},
        game.howToPlay.map(({ title, text }) => h("li", {}, h("h3", {}, title), h("p", {}, text))),
      ),
    ],
  });
}
