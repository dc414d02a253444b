// An analysis board for a new game, a stored game or study, or a link.

import { openAddress } from "../analysis/address.js";
import { AnalysisBoard } from "../analysis/board.js";
import { analysisPage } from "../analysis/page.js";

/** @type {import("../types.js").Page} */
export async function page(rest, signal) {
  const { study, node, ...origin } = await openAddress(rest);
  const board = new AnalysisBoard(study, undefined, signal);
  await board.begin(study.tree.line(node));
  return analysisPage(board, origin, signal);
}
