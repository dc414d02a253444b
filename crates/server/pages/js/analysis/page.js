// The page around an analysis board: its title, its buttons and its keys.

import { gameOf, say } from "../contents.js";
import { askToDelete } from "../deleting.js";
import { href } from "../deployment.js";
import {
  button,
  h,
  icon,
  iconButton,
  isPlainKey,
  pastedText,
  renderIfChanged,
  set,
  setDisabled,
} from "../dom.js";
import { navigate, replacePath, setTitle } from "../router.js";
import { startFrom } from "../start.js";
import { saveLocal } from "../storage.js";
import { keyboardHelp } from "../table/actions.js";
import { linePath } from "./address.js";
import { openText, showOpenDialog } from "./opening.js";
import { showShareDialog } from "./sharing.js";
import { ROOT } from "./tree.js";

/** @import {AnalysisBoard} from "./board.js" */

/** The limits of the service. */
const [TITLE_CHARS, COMMENT_CHARS] = [200, 20_000];
/** Some browsers limit how often an address may change. */
const ADDRESS_MS = 400;
const PAGE_PLIES = 10;

/** Sets a field's text, unless it differs only in spaces that are being typed. */
function fill(
  /** @type {HTMLInputElement | HTMLTextAreaElement} */ field,
  /** @type {string} */ text,
) {
  if (field.value.trim() !== text.trim()) field.value = text;
}

/**
 * The title, and how the study stands in the history.
 * @type {(board: AnalysisBoard, id?: number) => {element: HTMLElement, draw: () => void}}
 */
function heading(board, id) {
  const { study, review } = board;
  const name = h("input", { maxlength: TITLE_CHARS, "aria-label": say("analysis-name") });
  name.placeholder = say("page-study-untitled");
  name.addEventListener("input", () => board.edit({ type: "rename", name: name.value }));
  const saved = h("p", "save-state");
  const fault = h("p", { class: "warning", role: "alert" });
  const gameId = study.stored ? undefined : id;
  const replay = gameId && h("a", { href: href(`/history/${gameId}`) }, say("page-replay"));
  const discard = button(
    "",
    () => study.stored && askToDelete(study.stored.id, true),
    say("page-study-discard"),
  );
  const facts = h("div", "facts", name, review?.progress, replay || null, saved, discard);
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
function tools(board) {
  const { study, view } = board;
  const turn = () => {
    view.isFlipped = !view.isFlipped;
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
  numbers.classList.add("numbers");
  const element = h(
    "div",
    "transport",
    promote,
    remove,
    ...(view.board?.grid ? [...Object.values(board.drawing.pens), erase] : []),
    board.hasStones && numbers,
    study.start.seats.length === 2 && iconButton("turn", say("page-turn-board"), turn),
  );
  const draw = () => {
    setDisabled(promote, !study.tree.variationOf(board.node));
    setDisabled(remove, board.node === ROOT);
    setDisabled(erase, board.annotation.markup.length === 0);
    set(numbers, { "aria-pressed": String(board.hasNumbers) });
  };
  return { element, turn, draw };
}

/**
 * The buttons that leave the board with its position.
 * @type {(board: AnalysisBoard) => {element: HTMLElement, draw: () => void}}
 */
function actions(board) {
  const { study, view, review } = board;
  const { game, record, seats } = study.start;
  const here = () => ({ record, moves: board.line });
  /** @param {"bot" | "open"} others */
  const playOn = (others) => {
    const bots = gameOf(game)?.bots.map(({ name }) => name) ?? [];
    /** @type {import("../protocol.js").NewSeat[]} */
    const places = seats.map(({ bot, name }, seat) => {
      if (seat === board.step?.to_move) return { kind: "me" };
      return others === "bot" && bot && bots.includes(name)
        ? { kind: "bot", bot: name }
        : { kind: others };
    });
    return startFrom(game, here(), places);
  };
  const share = () =>
    showShareDialog(study, {
      node: board.node,
      position: board.step?.position ?? null,
      stage: view.stage.element,
    });
  const play = button("", () => playOn("bot"), icon("play"), say("review-try"));
  const invite = button("", () => playOn("open"), say("page-with-friend"));
  const edit = button(
    "",
    async () => navigate(await linePath("editor", here())),
    icon("edit"),
    say("editor-title"),
  );
  const element = h(
    "div",
    "actions",
    play,
    review ? review.retry : seats.length > 1 && invite,
    edit,
    button("", share, icon("link"), say("page-share")),
    !review && button("", () => showOpenDialog(game), icon("import"), say("page-open")),
    view.stage.zoom,
  );
  const draw = () => {
    for (const element of [play, invite]) setDisabled(element, board.step?.to_move === null);
    setDisabled(edit, !board.step?.position);
  };
  return { element, draw };
}

/**
 * Listens to the keys and to a paste.
 * @type {(board: AnalysisBoard, main: HTMLElement, own: Record<string, () => void>, signal: AbortSignal) => void}
 */
function listen(board, main, own, signal) {
  const stage = board.view.stage.element;
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => board.walk(-1),
    ArrowRight: () => board.walk(1),
    ArrowUp: () => board.switchVariation(-1),
    ArrowDown: () => board.switchVariation(1),
    PageUp: () => board.walk(-PAGE_PLIES),
    PageDown: () => board.walk(PAGE_PLIES),
    Home: () => board.walk(-Infinity),
    End: () => board.walk(Infinity),
    Delete: () => board.delete(),
    " ": () => board.playBest(),
    b: () => board.view.board?.focus(),
    e: () => board.engine.toggle(),
    n: () => board.review?.goToNextFault(),
    p: () => board.promote(),
    ...own,
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, target } = event;
    if (key === "Escape" && !document.querySelector("dialog")) {
      board.preview([]);
      main.focus({ preventScroll: true });
    }
    // On the board the keys move its cursor, and on a button Space presses it.
    const isTaken =
      target instanceof Element &&
      (stage.contains(target) || (key === " " && target.matches("button, input, summary")));
    if (isTaken || !Object.hasOwn(keys, key) || !isPlainKey(event)) return;
    event.preventDefault();
    keys[key]();
  };
  addEventListener("keydown", press, { signal });
  // After a move by mouse, the arrow keys still walk the tree.
  stage.addEventListener(
    "click",
    ({ detail }) => detail > 0 && main.focus({ preventScroll: true }),
  );
  // The touch that ends a preview makes no move.
  let endsPreview = false;
  for (const type of ["pointerdown", "click"]) {
    /** @param {Event} event */
    const intercept = (event) => {
      if (type === "pointerdown")
        endsPreview = board.isPreviewing && stage.contains(/** @type {Node} */ (event.target));
      if (!endsPreview) return;
      event.stopPropagation();
      if (type === "click") endsPreview = false;
      board.preview([]);
    };
    main.addEventListener(type, intercept, { capture: true });
  }
  /** @param {ClipboardEvent} event */
  const paste = (event) => pastedText(event) && openText(pastedText(event), board.study.start.game);
  document.addEventListener("paste", paste, { signal });
}

/**
 * @param {AnalysisBoard} board It shows a position already.
 * @param {number | undefined} id The number of the game or study that it was opened from.
 * @param {AbortSignal} signal
 */
export function analysisPage(board, id, signal) {
  const { study, view, review } = board;
  const comment = h("textarea", {
    rows: 2,
    maxlength: COMMENT_CHARS,
    "aria-label": say("analysis-comment"),
  });
  comment.placeholder = say("page-comment-here");
  comment.addEventListener("input", () =>
    board.edit({
      type: "comment",
      moves: board.line,
      old: board.annotation.comment,
      new: comment.value,
    }),
  );
  const [top, toolbar, leaving] = [heading(board, id), tools(board), actions(board)];
  const choices = h("div", "chips choices");
  const transport = h(
    "div",
    "transport",
    iconButton("first", say("page-first"), () => board.walk(-Infinity)),
    iconButton("previous", say("page-previous"), () => board.walk(-1)),
    iconButton("next", say("page-next"), () => board.walk(1)),
    iconButton("last", say("page-last"), () => board.walk(Infinity)),
    review?.nextFault,
  );

  let addressTimer = 0;
  const showAddress = () => {
    const shownId = study.stored?.id ?? (review ? undefined : id);
    if (signal.aborted || shownId === undefined) return;
    replacePath(`/analysis/${shownId}~${study.tree.preorder().indexOf(board.node)}`);
  };
  let addressedId = study.stored?.id;
  board.onDraw = () => {
    for (const part of [top, toolbar, leaving]) part.draw();
    fill(comment, board.annotation.comment);
    const { tree } = study;
    const children = tree.children(board.node);
    renderIfChanged(choices, [children, study.version], () =>
      children.length < 2
        ? []
        : children.map((it) => button("chip", () => board.goTo(it), view.nameMove(tree.move(it)))),
    );
    clearTimeout(addressTimer);
    // A new study gets its address at once, so that a reload finds it.
    if (addressedId === study.stored?.id) addressTimer = setTimeout(showAddress, ADDRESS_MS);
    else showAddress();
    addressedId = study.stored?.id;
  };
  board.onDraw();

  const sampled =
    study.start.is_sampled &&
    h("p", "muted", say(view.board?.grid ? "page-sampled-mines" : "page-sampled-cards"));
  const keys = `${say("page-keys-analysis")} ${view.board?.keys}`;
  const main = h(
    "main",
    `table analysis ${review ? "review" : ""} ${study.start.seats.length > 1 ? "" : "solo"}`,
    top.element,
    h("div", "centre", view.stage.element),
    h("div", "steering", transport, board.status, choices),
    h("div", "findings", review?.element, view.coachPanel.element, board.engine.element),
    h("div", "aside", board.treeView.element),
    h("div", "controls", comment, toolbar.element, leaving.element),
    h(
      "div",
      "extras",
      h(
        "div",
        {},
        sampled,
        keyboardHelp(study.start.game, keys, (move) => board.play(move)),
      ),
    ),
  );
  listen(board, main, { c: () => comment.focus(), f: toolbar.turn }, signal);
  return main;
}
