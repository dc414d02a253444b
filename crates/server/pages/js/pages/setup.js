// A new game with its options, players and clock.

import { api, Refusal } from "../api.js";
import { botsToOffer, contents, gameOf, say } from "../contents.js";
import { href } from "../deployment.js";
import { button, form, h, renderIfChanged, select, set, setChildren, setting } from "../dom.js";
import { optionSettings, rangeError, specOf } from "../options.js";
import { rememberLevel, start } from "../start.js";
import { loadLocal, saveLocal } from "../storage.js";
import { playerName } from "../table/labels.js";
import { nameField } from "../table/lobby.js";

/** @import {Game, NewSeat, Setup} from "../protocol.js" */
/** @import {Page} from "../types.js" */
/** @typedef {{values: Record<string, string>, seats: string[], clock: string, hints?: boolean}} Choices */

/** Minutes, and the seconds gained a move. */
const CLOCKS = ["1+0", "3+2", "5+3", "10+5", "15+10", "30+20"];

/**
 * Who sits in each seat unless the visitor chooses.
 * @param {Setup} setup
 */
function usualSeats({ seats, usual_seat, default_bot }) {
  return seats.map((_, at) => (at === usual_seat ? "me" : `bot ${default_bot}`));
}

/**
 * @param {Game} game
 * @param {Setup} setup
 * @param {Choices} choices
 */
function seatSettings(game, setup, choices) {
  const { seats, bots } = setup;
  /** @type {[string, string][]} */
  const kinds = [["me", say("page-seat-here")]];
  if (seats.length > 1) kinds.push(["open", say("page-seat-friend")]);
  for (const bot of botsToOffer(game.name, bots)) {
    kinds.push([`bot ${bot.name}`, playerName({ ...bot, bot: true })]);
  }
  choices.seats = usualSeats(setup).map((usual, at) =>
    kinds.some(([kind]) => kind === choices.seats[at]) ? choices.seats[at] : usual,
  );
  return seats.map((title, at) => {
    const choice = select({ "aria-label": title }, kinds, choices.seats[at]);
    const help = h("small");
    const describe = () => {
      choices.seats[at] = choice.value;
      const { help: about = "", rating } =
        game.bots.find(({ name }) => `bot ${name}` === choice.value) ?? {};
      help.textContent = rating ? say("coach-rating", { about, rating }) : about;
    };
    choice.addEventListener("change", describe);
    describe();
    return h("div", "setting", h("p", {}, title, help), choice);
  });
}

/** @param {Choices} choices */
function clockSetting(choices) {
  /** @type {[string, string][]} */
  const clocks = CLOCKS.map((clock) => {
    const [minutes, seconds] = clock.split("+");
    return [clock, say("page-clock-choice", { minutes, seconds })];
  });
  const label = say("page-clock");
  const choice = select(
    { "aria-label": label },
    [["", say("setup-off")], ...clocks],
    choices.clock,
  );
  choice.addEventListener("change", () => {
    choices.clock = choice.value;
  });
  return setting(label, choice, say("page-clock-help"));
}

/** @param {Choices} choices */
function hintsSetting(choices) {
  const label = say("setup-hints");
  const box = h("input", { type: "checkbox", checked: choices.hints, "aria-label": label });
  box.addEventListener("change", () => {
    choices.hints = box.checked;
  });
  return setting(label, box, say("setup-hints-about"));
}

/** @type {Page} */
export async function page(name) {
  const game = gameOf(name);
  if (!game) throw new Refusal(say("page-missing"));
  const key = `setup ${game.name}`;
  const offered = game.presets.find(({ name }) => game.spec === `${game.name}:${name}`);
  /** @type {Choices} */
  const choices = loadLocal(key, { values: offered?.values ?? {}, seats: [], clock: "" });
  const [presets, options, seats] = [h("div", "chips"), h("div"), h("div")];
  const problem = h("p", { class: "warning", role: "alert" });
  const standard = { label: say("setup-standard"), values: {} };
  const isListed = game.presets.some(({ values }) => specOf(game, values) === specOf(game, {}));
  const variants = isListed ? game.presets : [standard, ...game.presets];

  /** @type {Setup | undefined} The last that the server accepted. */
  let accepted;
  /** @type {Promise<void> | undefined} The latest check, which may still change the seats. */
  let checking;

  /**
   * Some rules bring their own seats, as the Spectrum's do. Those replace the usual ones of the rules
   * before, and for a preset any choice of bots. A game between people is left as it is.
   * @param {Setup} setup
   * @param {boolean} isPreset
   */
  const showSeats = (setup, isPreset) => {
    /** @param {Setup} it */
    const usual = (it) => `${it.usual_seat} ${it.default_bot}`;
    if (accepted && usual(accepted) !== usual(setup)) {
      const isUntouched = String(choices.seats) === String(usualSeats(accepted));
      const hasBot = choices.seats.some((seat) => seat.startsWith("bot"));
      if (isUntouched || (isPreset && hasBot)) choices.seats = [];
    }
    accepted = setup;
    const key = [setup.seats, setup.bots, usual(setup)];
    renderIfChanged(seats, key, () => seatSettings(game, setup, choices));
  };
  /** Asks the server whether the options make a game, and who can play it. */
  const check = async (isPreset = false) => {
    const spec = specOf(game, choices.values);
    for (const [at, { values }] of variants.entries()) {
      presets.children[at].ariaPressed = String(specOf(game, values) === spec);
    }
    const error = rangeError(options);
    const setup = error
      ? new Error(error)
      : await api.setup(spec).catch((/** @type {Error} */ error) => error);
    if (spec !== specOf(game, choices.values)) return;
    problem.textContent = setup instanceof Error ? setup.message : "";
    if (!(setup instanceof Error)) showSeats(setup, isPreset);
  };
  /** @param {Record<string, string>} values */
  const choose = (values) => {
    choices.values = { ...values };
    const changed = () => {
      checking = check();
    };
    setChildren(options, ...optionSettings(game, choices.values, changed));
    checking = check(true);
    return checking;
  };
  const begin = async () => {
    await checking;
    if (problem.textContent) return problem.scrollIntoView({ block: "center" });
    const [minutes, increment] = choices.clock.split("+").map(Number);
    // The one name that the form asks for is for the first person at this device.
    /** @type {NewSeat[]} */
    const places = choices.seats.map((seat, at) => {
      if (seat === "me")
        return { kind: "me", name: choices.seats.indexOf(seat) < at ? "" : undefined };
      return seat === "open" ? { kind: "open" } : { kind: "bot", bot: seat.split(" ")[1] };
    });
    const clock = minutes ? { seconds: minutes * 60, increment } : undefined;
    await start({
      game: specOf(game, choices.values),
      seats: places,
      clock,
      allow_hints: choices.hints,
    });
    const level = choices.seats.find((seat) => /^bot (level|adaptive)/.test(seat))?.split(" ")[1];
    if (level && game.seats > 1) rememberLevel(game.name, level);
    saveLocal(key, choices);
  };

  setChildren(
    presets,
    ...variants.map(({ label, values }) => button("chip", () => choose(values), label)),
  );
  await choose(choices.values);
  const family = contents.games
    .filter(({ family }) => family === game.family)
    .map(({ name, title }) =>
      h("a", { href: href(`/new/${name}`), "aria-current": name === game.name && "page" }, title),
    );
  return h(
    "main",
    "sheet",
    family.length > 1 && h("nav", { class: "tabs", "aria-label": say("tab-games") }, ...family),
    h("h1", {}, say("page-new", { game: game.title })),
    set(
      form(
        "setup",
        begin,
        h("section", "panel", h("h2", {}, say("page-options")), presets, options, problem),
        h(
          "section",
          "panel",
          h("h2", {}, say("page-players")),
          seats,
          game.seats > 1 && clockSetting(choices),
          game.seats > 1 && hintsSetting(choices),
          nameField(),
        ),
        h("button", "primary large", say("setup-start")),
      ),
      { novalidate: true },
    ),
  );
}
