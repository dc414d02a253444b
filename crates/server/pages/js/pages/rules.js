// The rules of each game, with diagrams drawn by its own board.

import { Refusal } from "../api.js";
import { drawFigure } from "../boards/index.js";
import { contents, gameOf, say } from "../contents.js";
import { href } from "../deployment.js";
import { button, h } from "../dom.js";
import { start } from "../start.js";

/** @import {Figure} from "../protocol.js" */
/** @import {Page} from "../types.js" */

/** @param {Figure} figure */
function captioned(figure) {
  return h("figure", {}, drawFigure(figure), h("figcaption", {}, figure.caption));
}

/** @type {Page} */
export function page(name) {
  const game = name ? gameOf(name) : contents.games[0];
  if (!game) throw new Refusal(say("page-missing"));
  const tabs = contents.games.map(({ name, title }) =>
    h("a", { href: href(`/rules/${name}`), "aria-current": name === game.name && "page" }, title),
  );
  const paragraphs = say(`${game.name}-rules`)
    .split("\n\n")
    .flatMap((text, at) => {
      const figures = game.figures.filter(({ paragraph }) => paragraph === at).map(captioned);
      return [h("p", {}, text), figures.length > 0 && h("div", "figures", ...figures)];
    });
  const play = say("page-play-game", { game: game.title });
  return h(
    "main",
    "sheet rules",
    h("nav", { class: "tabs", "aria-label": say("tab-games") }, ...tabs),
    h("h1", {}, say("page-rules-of", { game: game.title })),
    ...paragraphs,
    button("primary large", () => start({ game: game.spec }), play),
  );
}
