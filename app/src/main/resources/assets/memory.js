// Stores small values in the browser. Where storage is forbidden, as on some TVs, they last until the page closes.

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
export function memory(storage, key) {
  return {
    get() {
      try {
        return unstored.get(key) ?? window[storage].getItem(key);
      } catch {
        return null;
      }
    },
    /** @param {string} value */
    set(value) {
      try {
        window[storage].setItem(key, value);
      } catch {
        unstored.set(key, value);
      }
    },
  };
}
