// A list of cards, each with a game's picture. Learn, Puzzles and Analyse all begin with one.

import { drawFigure } from "./boards/index.js";
import { contents, gameOf } from "./contents.js";
import { href } from "./deployment.js";
import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * @param {{game: string, title: string, path: string, about: Child[]}[]} cards
 */
export function gameList(cards) {
  const items = cards.map(({ game, title, path, about }) => {
    const figure =
      contents.courses.find((it) => it.game === game)?.cover ?? gameOf(game)?.figures[0];
    return h(
      "li",
      "game course",
      h("div", "cover", figure && drawFigure(figure)),
      h("div", "blurb", h("h2", {}, h("a", { href: href(path) }, title)), ...about),
    );
  });
  return h("ul", "courses", ...items);
}
