// Making elements. Text only ever becomes text nodes, so it cannot turn into markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes: true is one without a value, and false or null is none.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Sets an element's text if it differs, since even the same text makes the browser lay the page out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} attributes Or just its classes.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const all = typeof attributes === "string" ? { class: attributes || null } : attributes;
  return setChildren(set(document.createElement(tag), all), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return setChildren(set(element, attributes), ...children);
}

/**
 * The address of a picture.
 * @param {string} file
 */
export function artUrl(file) {
  return new URL(`../art/${file}`, import.meta.url).href;
}

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: artUrl(`icons.svg#${name}`) }));
}

/**
 * @param {Attributes | string} attributes
 * @param {() => unknown} act
 * @param {Child[]} children
 */
export function button(attributes, act, ...children) {
  const element = set(h("button", attributes, ...children), { type: "button" });
  element.addEventListener("click", () => element.classList.contains("disabled") || act());
  return element;
}

/**
 * Disables or enables a `button`. The `disabled` attribute would take the keyboard's focus away from it.
 * @param {HTMLElement} element
 * @param {boolean} isDisabled
 */
export function setDisabled(element, isDisabled) {
  element.classList.toggle("disabled", isDisabled);
  set(element, { "aria-disabled": isDisabled && "true" });
}

/**
 * A button that shows only an icon.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} act
 */
export function iconButton(name, label, act) {
  return button({ class: "square", "aria-label": label, title: label }, act, icon(name));
}

/**
 * @param {string} classes
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(classes, submit, ...children) {
  const element = h("form", classes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 */
export function select(attributes, choices, chosen) {
  const options = choices.map(
    ([value, label]) => new Option(label, value, false, value === chosen),
  );
  return h("select", attributes, ...options);
}

/**
 * A row of a form: a label, with any help below it, beside a control.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function setting(label, control, help) {
  return h("div", "setting", h("p", {}, label, help && h("small", {}, help)), control);
}

/** @type {WeakMap<Element, string>} */
const renderedKeys = new WeakMap();

/**
 * Replaces an element's children only if `key` has changed, so that they keep the focus otherwise.
 * @param {Element} element
 * @param {unknown} key
 * @param {() => Child[]} children
 */
export function renderIfChanged(element, key, children) {
  const text = JSON.stringify(key);
  if (renderedKeys.get(element) !== text) setChildren(element, ...children());
  renderedKeys.set(element, text);
}

/**
 * Whether a key press is for the page: not typed into a control, and not a browser shortcut.
 * @param {KeyboardEvent} event
 */
export function isPlainKey({ target, ctrlKey, altKey, metaKey }) {
  const isTyping =
    target instanceof Element &&
    target.closest("input:not([type=checkbox]), select, textarea, dialog");
  return !(isTyping || ctrlKey || altKey || metaKey);
}

/**
 * The text that was pasted into the page itself, and not into one of its fields.
 * @param {ClipboardEvent} event
 */
export function pastedText({ target, clipboardData }) {
  const isTyping = target instanceof Element && target.closest("input, textarea, dialog");
  return isTyping ? "" : (clipboardData?.getData("text/plain") ?? "");
}
