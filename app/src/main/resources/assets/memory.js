// Small things that a browser remembers. One that allows no storage, as some TVs, remembers them while the page is open.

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
