// What this browser remembers.

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  localStorage.setItem(key, JSON.stringify(value));
}
