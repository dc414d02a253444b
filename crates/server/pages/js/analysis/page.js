// The page of an analysis board.

import { say } from "../contents.js";
import { h, iconButton } from "../dom.js";
import { keyboardHelp } from "../table/actions.js";
import { addressKeeper } from "./address.js";
import { actions, choices, commentField, heading, tools } from "./controls.js";
import { keysHelp, listen } from "./keys.js";

/**
 * @param {import("./board.js").AnalysisBoard} board It shows a position already.
 * @param {{id?: number, source?: string}} origin The number of the game or study that it was opened
 *   from, and the part of the address that names it.
 * @param {AbortSignal} signal
 */
export function analysisPage(board, { id, source }, signal) {
  const { study, view, review } = board;
  const [top, toolbar, comment] = [heading(board, id), tools(board), commentField(board)];
  const [fork, leaving] = [choices(board), actions(board)];
  const keepAddress = addressKeeper(study, source, signal);
  board.onDraw = () => {
    for (const part of [top, toolbar, comment, fork, leaving]) part.draw();
    if (!review || study.stored) keepAddress(board.line);
  };
  board.onDraw();

  const transport = h(
    "div",
    "transport",
    iconButton("first", say("page-first"), () => board.walk(-Infinity)),
    iconButton("previous", say("page-previous"), () => board.walk(-1)),
    iconButton("next", say("page-next"), () => board.walk(1)),
    iconButton("last", say("page-last"), () => board.walk(Infinity)),
    review?.nextFault,
  );
  const { game, seats, is_sampled } = study.start;
  const sampled =
    is_sampled &&
    h("p", "muted", say(view.board?.grid ? "page-sampled-mines" : "page-sampled-cards"));
  const help = keyboardHelp(game, keysHelp(board), (move) => board.play(move));
  const main = h(
    "main",
    `table analysis ${review ? "review" : ""} ${seats.length > 1 ? "" : "solo"}`,
    top.element,
    h("div", "centre", view.stage.element),
    h("div", "steering", transport, !review && toolbar.element, board.status, fork.element),
    h(
      "div",
      "findings",
      review?.summary,
      review?.element,
      view.coachPanel.element,
      review?.lines,
      board.engine.element,
    ),
    h("div", "aside", board.treeView.element),
    h("div", "controls", review && toolbar.element, comment.element, leaving.element),
    h("div", "extras", h("div", {}, sampled, help)),
  );
  listen(board, main, { c: () => comment.element.focus(), f: toolbar.turn }, signal);
  return main;
}
