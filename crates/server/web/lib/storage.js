// What this browser remembers. Where storage is blocked or full, it lasts as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`liars.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value undefined to forget it
 */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(`liars.${key}`);
    else localStorage.setItem(`liars.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}
