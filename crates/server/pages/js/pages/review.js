// The review of a stored game, on an analysis board.

import { AnalysisBoard } from "../analysis/board.js";
import { analysisPage } from "../analysis/page.js";
import { Review } from "../analysis/review.js";
import { Study } from "../analysis/study.js";
import { api } from "../api.js";

/** @type {import("../types.js").Page} */
export async function page(id, signal) {
  // A game that may not be reviewed is refused before the board counts as a hint in it.
  const first = await api.review(id, 0, signal);
  const study = new Study(await api.openAnalysis(id));
  const review = new Review(Number(id), study, first);
  const board = new AnalysisBoard(study, review, signal);
  await board.begin([]);
  review.start(board, signal);
  return analysisPage(board, { id: review.id }, signal);
}
