// The form for a game's options. It comes from the game's own declaration.

import { say } from "./contents.js";
import { h, select, setting } from "./dom.js";

/** @import {Game, GameOption} from "./protocol.js" */
/** @typedef {Record<string, string>} Values The options that have been set, as a spec writes them. */

/** @type {(game: Game, values: Values) => string} */
export function specOf({ name, options }, values) {
  return `${name}:${options.map((option) => `${option.name}=${values[option.name] ?? option.default}`)}`;
}

/**
 * The options that a spec from the service sets.
 * @type {(game: Game, spec: string) => Values}
 */
export function valuesOf({ presets }, spec) {
  const items = (spec.split(":")[1]?.split(",") ?? []).map((item) => {
    const [name, value = "true"] = item.split("=");
    return presets.find((preset) => preset.name === item)?.values ?? { [name]: value };
  });
  return Object.assign({}, ...items);
}

/**
 * A row for each option that leaves a choice. Each writes to `values`, and then calls `changed`.
 * @param {Game} game
 * @param {Values} values
 * @param {() => void} changed
 */
export function optionSettings({ options }, values, changed) {
  const open = options.filter(({ takes }) => takes.kind !== "word" || takes.words.length > 1);
  return open.map((option) => {
    const control = controls(option, values[option.name] ?? option.default, (value) => {
      values[option.name] = value;
      changed();
    });
    return setting(option.label, control, option.help);
  });
}

/**
 * The controls for one option, which report its value as a spec writes it.
 * @param {GameOption} option
 * @param {string} value
 * @param {(value: string) => void} change
 */
function controls({ label, takes }, value, change) {
  const { kind } = takes;
  const range = "min" in takes ? { min: takes.min, max: takes.max } : {};
  /** @type {(value: string, label: string) => HTMLInputElement} */
  const number = (value, label) =>
    h("input", { type: "number", ...range, value, required: true, "aria-label": label });
  /** @type {<E extends HTMLElement>(element: E, read: () => string) => E} */
  const watched = (element, read) => {
    element.addEventListener("input", () => change(read()));
    return element;
  };
  if (kind === "size") {
    const [across, down = across] = value.split("x");
    const [width, height] = [number(across, say("page-width")), number(down, say("page-height"))];
    return watched(
      h("div", "size", width, "×", height),
      () => `${numberIn(width)}x${numberIn(height)}`,
    );
  }
  if (kind === "switch") {
    const box = h("input", { type: "checkbox", checked: value === "true", "aria-label": label });
    return watched(box, () => String(box.checked));
  }
  if (kind === "word") {
    const all = takes.words.map(
      ({ word, label }) => /** @type {[string, string]} */ ([word, label]),
    );
    const choice = select({ "aria-label": label }, all, value);
    return watched(choice, () => choice.value);
  }
  if (kind === "number-or-off") {
    /** @type {[string, string][]} */
    const all = [["off", takes.off_label]];
    for (let count = takes.min; count <= takes.max; count++) all.push([`${count}`, `${count}`]);
    const choice = select({ "aria-label": label }, all, value);
    return watched(choice, () => choice.value);
  }
  const input = number(value, label);
  return watched(input, () => numberIn(input));
}

/**
 * A field's number in plain digits, however it was typed.
 * @param {HTMLInputElement} input
 */
function numberIn(input) {
  return input.value && String(input.valueAsNumber);
}

/**
 * What is wrong with the first number that is missing or out of range, or "". The server would say it
 * in the terms of a spec, and the browser in its own language.
 * @param {HTMLElement} options
 */
export function rangeError(options) {
  const input = [...options.querySelectorAll("input")].find(({ validity }) => !validity.valid);
  if (!input) return "";
  const { ariaLabel, min, max } = input;
  return say("page-out-of-range", { label: ariaLabel ?? "", min, max });
}
