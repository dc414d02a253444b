// Values kept in this browser's localStorage, as JSON. Where that is refused, they last until the page closes.

/** The static site may share its origin, and so its localStorage, with other sites. */
const { storagePrefix = "" } = document.documentElement.dataset;
/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function loadLocal(key, fallback) {
  try {
    return (
      JSON.parse(unstored.get(key) ?? localStorage.getItem(storagePrefix + key) ?? "null") ??
      fallback
    );
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function saveLocal(key, value) {
  try {
    localStorage.setItem(storagePrefix + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}
