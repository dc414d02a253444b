// Values kept in this browser's localStorage, as JSON.

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function loadLocal(key, fallback) {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function saveLocal(key, value) {
  localStorage.setItem(key, JSON.stringify(value));
}
