// The position editor. The service checks each change, and says what is wrong with an impossible position.

import { linePath, linkPath, openAddress } from "../analysis/address.js";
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
import { navigate, replacePath } from "../router.js";
import { scrollBoardTo } from "../table/scrolling.js";
import { Stage } from "../table/stage.js";

/** @import {Pack} from "../boards/card-face.js" */
/** @import {Start} from "../analysis/study.js" */
/** @import {Analysis, GameContents, Line} from "../protocol.js" */

/** Changes that follow each other faster than this are checked together. */
const CHECK_MS = 60;
/** Some browsers limit how often an address may change. */
const ADDRESS_MS = 400;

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
    portraitPhone.addEventListener("change", () => this.#check(), { signal });
  }

  /**
   * Begins again with the position after some moves from a start.
   * @param {Start} start
   * @param {string[]} moves
   * @param {boolean} [keepsPieces] Only the rules have changed.
   */
  async load(start, moves, keepsPieces = false) {
    const seen = await seenAfter({ record: start.record, moves });
    const stage = new Stage(this.#signal);
    const isCards = start.worths.length > 0;
    const editor = new (isCards ? CardsEditor : SquaresEditor)(start, seen, stage, () =>
      this.#check(),
    );
    if (keepsPieces) editor.copyFrom(this.#editor);
    [this.#editor, this.#spec, this.#marks] = [
      editor,
      start.game,
      new CoachPanel(stage.element, scrollBoardTo),
    ];
    this.#pack = editor instanceof CardsEditor ? editor.pack : undefined;
    this.#title.textContent = start.title;
    this.#help.textContent = editor.help;
    setChildren(this.#centre, stage.element);
    setChildren(this.#controls, editor.controls);
    setChildren(this.#zoom, stage.zoom);
    if (!keepsPieces) this.#showOptions();
    this.#check();
  }

  #showOptions() {
    const values = valuesOf(this.#game, this.#spec);
    const change = () => {
      const why = rangeError(this.#options);
      const game = specOf(this.#game, values);
      this.#replace(
        () => (why ? Promise.reject(new Refusal(why)) : api.newAnalysis({ game })),
        true,
      );
    };
    setChildren(this.#options, ...optionSettings(this.#game, values, change));
  }

  /** @type {(open: () => Promise<Analysis>, keepsPieces?: boolean) => Promise<void>} */
  async #replace(open, keepsPieces) {
    const change = ++this.#changes;
    try {
      const start = await open();
      if (change === this.#changes) await this.load(start, [], keepsPieces);
    } catch (error) {
      const why = await errorMessage(error);
      if (change === this.#changes) this.#problem.textContent = why;
    }
  }

  async #check() {
    const [change, position] = [++this.#changes, this.#editor?.text() ?? ""];
    const isStale = () => change !== this.#changes || this.#signal.aborted;
    this.#editor?.draw();
    this.#text.value = position;
    this.#checked = undefined;
    await sleep(CHECK_MS);
    if (isStale()) return;
    const answer = await api.newAnalysis({ game: this.#spec, position }).catch(errorMessage);
    if (isStale()) return;
    this.#checked = typeof answer === "string" ? undefined : answer;
    this.#problem.textContent = typeof answer === "string" ? answer : "";
    setDisabled(this.#analyse, !this.#checked);
    this.#engine?.show(this.#checked && { record: this.#checked.record, moves: [] });
    this.#showOdds();
    if (!this.#checked) return;
    const [path] = await Promise.all([
      linkPath("editor", new Blob([this.#checked.record]), 0),
      sleep(ADDRESS_MS),
    ]);
    if (!isStale()) replacePath(path);
  }

  #showOdds() {
    this.#marks?.show(this.#engine?.marks(Boolean(this.#pack)));
  }

  /** Goes to the analysis board, with some moves played. @param {string[]} moves */
  async #open(moves) {
    const { record } =
      this.#checked ??
      (await api.newAnalysis({ game: this.#spec, position: this.#editor?.text() }));
    // Going back must find the position that was set up.
    replacePath(await linkPath("editor", new Blob([record]), 0));
    await navigate(await linePath("analysis", { record, moves }));
  }
}

/** @type {import("../types.js").Page} */
export async function page(rest, signal) {
  const { study, node } = await openAddress(rest);
  const editor = new Editor(/** @type {GameContents} */ (gameOf(study.start.game)), signal);
  await editor.load(study.start, study.tree.line(node));
  return editor.element;
}
