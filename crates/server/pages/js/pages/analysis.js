// An analysis board for a new game, a stored game or study, or a link.

import { openAddress } from "../analysis/address.js";
import { AnalysisBoard } from "../analysis/board.js";
import { analysisPage } from "../analysis/page.js";
import { namedGames, say } from "../contents.js";
import { h } from "../dom.js";
import { gameList } from "../game-list.js";

function choiceOfGame() {
  const cards = namedGames().map(({ name, spec, title, help }) => ({
    game: spec,
    title,
    path: `/analysis/${name}`,
    about: [h("p", {}, help)],
  }));
  const heading = h("div", "learn-heading", h("h1", {}, say("page-analyse")));
  return h("main", "sheet learn", heading, h("p", {}, say("page-analyse-about")), gameList(cards));
}

/** @type {import("../types.js").Page} */
export async function page(rest, signal) {
  if (!rest) return choiceOfGame();
  const { study, node, ...origin } = await openAddress(rest);
  const board = new AnalysisBoard(study, undefined, signal);
  await board.begin(study.tree.line(node));
  return analysisPage(board, origin, signal);
}
