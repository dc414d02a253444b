// The controls around an analysis board. Each has an element, and a `draw` that brings it up to date.

import { say } from "../contents.js";
import { askToDelete } from "../deleting.js";
import { href } from "../deployment.js";
import { button, h, icon, iconButton, renderIfChanged, set, setDisabled } from "../dom.js";
import { canEdit } from "../editor/squares.js";
import { navigate, setTitle } from "../router.js";
import { saveLocal } from "../storage.js";
import { playerName, withOwnName } from "../table/labels.js";
import { linePath } from "./address.js";
import { showOpenDialog } from "./opening.js";
import { inviteFriend, playOn } from "./playing.js";
import { showShareDialog } from "./sharing.js";
import { ROOT } from "./tree.js";

/** @import {AnalysisBoard} from "./board.js" */

/** The limits of the service. */
const [TITLE_CHARS, COMMENT_CHARS] = [200, 20_000];

/**
 * Sets a field's text, unless it differs only in spaces that are being typed.
 * @type {(field: HTMLInputElement | HTMLTextAreaElement, text: string) => void}
 */
function fill(field, text) {
  if (field.value.trim() !== text.trim()) field.value = text;
}

/**
 * The title, and how the study stands in the history.
 * @type {(board: AnalysisBoard, id?: number) => {element: HTMLElement, draw: () => void}}
 */
export function heading(board, id) {
  const { study, review } = board;
  const name = h("input", { maxlength: TITLE_CHARS, "aria-label": say("analysis-name") });
  name.placeholder = say("page-study-untitled");
  name.addEventListener("input", () => board.edit({ type: "rename", name: name.value }));
  const saved = h("p", "save-state");
  const fault = h("p", { class: "warning", role: "alert" });
  const gameId = study.stored ? undefined : id;
  const replay =
    gameId &&
    h("a", { class: "button chip", href: href(`/history/${gameId}`) }, say("page-replay"));
  const discard = button(
    "",
    () => study.stored && askToDelete(study.stored.id, true),
    say("page-study-discard"),
  );
  const { seats } = study.start;
  const players =
    seats.some((it) => it.name) &&
    h(
      "p",
      {},
      h(
        "bdi",
        {},
        withOwnName(seats)
          .map((it) => playerName(it, it.fixed_title ?? it.title))
          .join(" – "),
      ),
    );
  const facts = h(
    "div",
    "facts",
    name,
    review?.progress ?? players,
    replay || null,
    saved,
    discard,
  );
  const draw = () => {
    const { stored, isSaved } = study;
    fill(name, study.name);
    name.hidden = Boolean(review);
    discard.hidden = !stored;
    saved.textContent = !isSaved
      ? say("page-saving")
      : stored
        ? say("page-saved", { id: stored.id })
        : "";
    fault.textContent = isSaved
      ? ""
      : study.fault && say("page-study-unsaved", { why: study.fault });
    if (study.name) setTitle(study.name);
  };
  return { element: h("div", "heading", h("h1", {}, study.start.title), facts, fault), draw };
}

/**
 * The buttons that change the tree, and those that change how the board looks.
 * @type {(board: AnalysisBoard) => {element: HTMLElement, turn: () => void, draw: () => void}}
 */
export function tools(board) {
  const { study, view } = board;
  const turn = () => {
    view.isFlipped = !view.isFlipped && study.start.seats.length === 2;
    board.draw();
  };
  const switchNumbers = () => {
    board.hasNumbers = !board.hasNumbers;
    saveLocal("numbers", board.hasNumbers);
    board.draw();
  };
  const eraseAll = () => {
    for (const markup of board.annotation.markup) board.toggleMarkup(markup);
  };
  const promote = iconButton("promote", say("page-promote"), () => board.promote());
  const remove = iconButton("delete", say("page-delete-move"), () => board.delete());
  const erase = iconButton("erase", say("page-erase-marks"), eraseAll);
  const numbers = iconButton("numbers", say("page-numbers"), switchNumbers);
  const element = h(
    "div",
    "transport",
    promote,
    remove,
    ...(view.board?.grid ? [...Object.values(board.drawing.pens), erase] : []),
    board.hasStones && numbers,
    study.start.seats.length === 2 && iconButton("turn", say("page-turn-board"), turn),
    view.stage.zoom,
  );
  const draw = () => {
    setDisabled(promote, !study.tree.variationOf(board.node));
    setDisabled(remove, board.node === ROOT);
    setDisabled(erase, board.annotation.markup.length === 0);
    set(numbers, { "aria-pressed": String(board.hasNumbers) });
  };
  return { element, turn, draw };
}

/** @param {AnalysisBoard} board */
export function commentField(board) {
  const element = h("textarea", {
    rows: 2,
    maxlength: COMMENT_CHARS,
    "aria-label": say("analysis-comment"),
  });
  element.placeholder = say("page-comment-here");
  element.addEventListener("input", () =>
    board.edit({
      type: "comment",
      moves: board.line,
      old: board.annotation.comment,
      new: element.value,
    }),
  );
  return { element, draw: () => fill(element, board.annotation.comment) };
}

/** A button for each move that the tree has from here, if there is a choice. @param {AnalysisBoard} board */
export function choices(board) {
  const { study, view } = board;
  const element = h("div", "chips choices");
  const draw = () => {
    const children = study.tree.children(board.node);
    /** @param {number} node */
    const chip = (node) =>
      button("chip", () => board.goTo(node), view.nameMove(study.tree.move(node)));
    renderIfChanged(element, [children, study.version], () =>
      children.length < 2 ? [] : children.map(chip),
    );
  };
  return { element, draw };
}

/** The buttons that leave the board with its position. @param {AnalysisBoard} board */
export function actions(board) {
  const { study, view, review } = board;
  const { game, seats } = study.start;
  const share = () =>
    showShareDialog(study, {
      node: board.node,
      position: board.step?.position ?? null,
      stage: view.stage.element,
    });
  const toEditor = async () => navigate(await linePath("editor", board.here));
  const play = button("", () => playOn(board), icon("play"), say("review-try"));
  const invite = button("", () => inviteFriend(board), say("page-with-friend"));
  const edit = button("", toEditor, icon("edit"), say("editor-title"));
  const element = h(
    "div",
    "actions",
    play,
    review ? review.retry : seats.length > 1 && invite,
    canEdit(study.start) && edit,
    button("", share, icon("link"), say("page-share")),
    !review && button("", () => showOpenDialog(game), icon("import"), say("page-open")),
  );
  const draw = () => {
    for (const element of [play, invite]) setDisabled(element, board.step?.to_move === null);
    setDisabled(edit, !board.step?.position);
  };
  return { element, draw };
}
