// The position editor. The service checks each change, and says what is wrong with an impossible position.

import { ADDRESS_MS, linePath, openAddress } from "../analysis/address.js";
import { EnginePanel } from "../analysis/engine.js";
import { specForPosition } from "../analysis/opening.js";
import { api, errorMessage, Refusal } from "../api.js";
import { portraitPhone } from "../boards/grid.js";
import { CoachPanel } from "../coach/panel.js";
import { gameOf, say } from "../contents.js";
import { button, form, h, icon, setChildren, setDisabled } from "../dom.js";
import { CardsEditor } from "../editor/cards.js";
import { SquaresEditor } from "../editor/squares.js";
import { sleep } from "../motion.js";
import { optionSettings, rangeError, specOf, valuesOf } from "../options.js";
import { navigate } from "../router.js";
import { scrollBoardTo } from "../table/scrolling.js";
import { Stage } from "../table/stage.js";

/** @import {Pack} from "../boards/card-face.js" */
/** @import {Start} from "../analysis/study.js" */
/** @import {Analysis, GameContents, Line} from "../protocol.js" */
/** @typedef {{game: string, pieces: object | undefined}} Draft What is set up, possible or not. */

/** Changes that follow each other faster than this are checked together. */
const CHECK_MS = 60;
const MOST_UNDOS = 200;

/** What the seat to move sees at the end of a line. @param {Line} line */
async function seenAfter(line) {
  const [{ view, position }] = (await api.steps({ line, from: line.moves.length })).steps;
  if (!position) throw new Refusal(say("sentence", { text: say("game-over") }));
  return { view, position };
}

class Editor {
  /** @type {SquaresEditor | CardsEditor | undefined} */
  #editor;
  /** @type {Analysis | undefined} The position, if it is a possible one. */
  #checked;
  /** @type {Pack | undefined} */
  #pack;
  #spec = "";
  /** Counts the changes, so that the answer to an old one is dropped. */
  #changes = 0;
  #title = h("h1");
  #centre = h("div", "centre");
  #controls = h("div");
  #options = h("div");
  #help = h("p", "muted");
  #problem = h("p", { class: "warning", role: "alert" });
  #text = h("input", {
    "aria-label": say("page-share-position"),
    spellcheck: "false",
    autocapitalize: "none",
  });
  #analyse = button("primary", () => this.#open([]), icon("tree"), say("page-analyse"));
  #undoButton = button("", () => this.#undo(), icon("undo"), say("editor-undo"));
  /** @type {Draft[]} The present one is the last. */
  #drafts = [];
  #zoom = h("div", "actions");
  /** @type {CoachPanel | undefined} */
  #marks;
  #engine;
  #game;
  #signal;

  /**
   * @param {GameContents} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    this.#signal = signal;
    const listener = {
      changed: () => this.#showOdds(),
      play: (/** @type {string[]} */ moves) => this.#open(moves),
      preview() {},
      nameMove: (/** @type {string} */ move) => this.#pack?.nameMove(move) ?? move,
    };
    // Where chance has a part, entering the position is the whole question, so the answer shows here.
    const hasChance = ["mines", "brisca"].includes(game.family);
    this.#engine = hasChance
      ? new EnginePanel(listener, { isSolo: game.seats === 1, isOn: true }, signal)
      : undefined;
    const clear = () => {
      this.#editor?.clear();
      this.#check();
    };
    const reset = () => this.#replace(() => api.newAnalysis({ game: this.#spec }));
    const read = () =>
      this.#replace(() =>
        api.newAnalysis({ game: specForPosition(this.#spec), position: this.#text.value }),
      );
    this.element = h(
      "main",
      `table analysis editor ${game.seats > 1 ? "" : "solo"}`,
      h("div", "heading", this.#title, h("div", "facts", h("p", {}, say("editor-title")))),
      this.#centre,
      h(
        "div",
        "controls",
        this.#controls,
        this.#problem,
        h(
          "div",
          "actions",
          this.#analyse,
          this.#undoButton,
          button("", clear, icon("erase"), say("editor-clear")),
          game.seats > 1 && button("", reset, icon("again"), say("editor-reset")),
        ),
        this.#zoom,
        this.#engine?.element,
        form("joined", read, this.#text, h("button", {}, say("editor-read"))),
        h("details", "keyboard", h("summary", {}, say("page-options")), this.#options),
        this.#help,
      ),
    );
    const turn = () => {
      this.#editor?.draw();
      this.#showOdds();
    };
    portraitPhone.addEventListener("change", turn, { signal });
    /** @param {KeyboardEvent} event */
    const press = ({ key, ctrlKey, metaKey, target }) =>
      key === "z" && (ctrlKey || metaKey) && !(target instanceof HTMLInputElement) && this.#undo();
    addEventListener("keydown", press, { signal });
  }

  /**
   * Begins again with the position after some moves from a start.
   * @param {Start} start
   * @param {string[]} moves
   * @param {Draft["pieces"]} [pieces] What to put in its place.
   */
  async load(start, moves, pieces) {
    const seen = await seenAfter({ record: start.record, moves });
    const stage = new Stage(this.#signal);
    const Kind = start.worths.length > 0 ? CardsEditor : SquaresEditor;
    const editor = new Kind(start, seen, stage, () => this.#check());
    if (pieces) editor.restore(pieces);
    [this.#editor, this.#spec] = [editor, start.game];
    this.#marks = new CoachPanel(stage.element, scrollBoardTo);
    this.#pack = editor instanceof CardsEditor ? editor.pack : undefined;
    this.#title.textContent = start.title;
    this.#help.textContent = editor.help;
    setChildren(this.#centre, stage.element);
    setChildren(this.#controls, editor.controls);
    setChildren(this.#zoom, stage.zoom);
    // The form stays while it is being filled in.
    if (!this.#options.matches(":focus-within")) this.#showOptions();
    this.#check();
  }

  /** @param {Draft} draft */
  restore({ game, pieces }) {
    if (game !== this.#spec) return this.#replace(() => api.newAnalysis({ game }), pieces);
    this.#editor?.restore(pieces);
    return this.#check();
  }

  #undo() {
    if (this.#drafts.length > 1) this.restore(this.#drafts.splice(-2)[0]);
  }

  #showOptions() {
    const values = valuesOf(this.#game, this.#spec);
    const open = async () => {
      const why = rangeError(this.#options);
      if (why) throw new Refusal(why);
      return api.newAnalysis({ game: specOf(this.#game, values) });
    };
    const change = () => this.#replace(open, this.#editor?.pieces);
    setChildren(this.#options, ...optionSettings(this.#game, values, change));
  }

  /** @type {(open: () => Promise<Analysis>, pieces?: Draft["pieces"]) => Promise<void>} */
  async #replace(open, pieces) {
    const change = ++this.#changes;
    try {
      const start = await open();
      if (change === this.#changes) await this.load(start, [], pieces);
    } catch (error) {
      const why = await errorMessage(error);
      if (change === this.#changes) this.#showVerdict(why);
    }
  }

  async #check() {
    const [change, position] = [++this.#changes, this.#editor?.text() ?? ""];
    const isStale = () => change !== this.#changes || this.#signal.aborted;
    this.#editor?.draw();
    this.#text.value = position;
    this.#checked = undefined;
    this.#drafts = [
      ...this.#drafts.slice(-MOST_UNDOS),
      { game: this.#spec, pieces: this.#editor?.pieces },
    ];
    setDisabled(this.#undoButton, this.#drafts.length < 2);
    await sleep(CHECK_MS);
    if (isStale()) return;
    const answer = await api.newAnalysis({ game: this.#spec, position }).catch(errorMessage);
    if (isStale()) return;
    this.#showVerdict(answer);
    await sleep(ADDRESS_MS);
    if (!isStale()) this.#keepDraft();
  }

  /** The browser keeps it with this page, through a reload or a return by Back. */
  #keepDraft() {
    history.replaceState({ draft: this.#drafts.at(-1) }, "");
  }

  /** @param {Analysis | string} answer The position, or what is wrong with it. */
  #showVerdict(answer) {
    this.#checked = typeof answer === "string" ? undefined : answer;
    this.#problem.textContent = typeof answer === "string" ? answer : "";
    setDisabled(this.#analyse, !this.#checked);
    this.#engine?.show(this.#checked && { record: this.#checked.record, moves: [] });
    this.#showOdds();
  }

  #showOdds() {
    this.#marks?.show(this.#engine?.marks(Boolean(this.#pack)));
  }

  /** Goes to the analysis board, with some moves played. @param {string[]} moves */
  async #open(moves) {
    const { record } =
      this.#checked ??
      (await api.newAnalysis({ game: this.#spec, position: this.#editor?.text() }));
    this.#keepDraft();
    await navigate(await linePath("analysis", { record, moves }));
  }
}

/** @type {import("../types.js").Page} */
export async function page(rest, signal) {
  const { study, node } = await openAddress(rest);
  const editor = new Editor(/** @type {GameContents} */ (gameOf(study.start.game)), signal);
  await editor.load(study.start, study.tree.line(node));
  if (history.state?.draft) await editor.restore(history.state.draft);
  return editor.element;
}
