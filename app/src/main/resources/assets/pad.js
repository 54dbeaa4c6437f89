// The keypad and the pin deck, for the next ball or for a correction.
import { all, one } from "./dom.js";
import { memory } from "./memory.js";

const prefersDeck = memory("sessionStorage", "alley-deck");

/**
 * @param {string | undefined} list words with spaces between
 * @param {string | undefined} word
 */
export const has = (list, word) => (list ?? "").split(" ").includes(word ?? "");

export class Pad {
  #root;

  /**
   * @param {HTMLElement} root
   * @param {(ball: string, label: string) => void} onBall
   */
  constructor(root, onBall) {
    this.#root = root;
    root.addEventListener("click", ({ target }) => {
      const key = target instanceof Element ? target.closest("button") : null;
      const standing = this.#standing().join("-");
      if (key?.dataset.pin) {
        key.setAttribute("aria-pressed", String(key.getAttribute("aria-pressed") !== "true"));
        this.#labelRecord();
      } else if (key?.matches(".to-other")) {
        prefersDeck.set(String(one(".deck", root).hidden));
        this.#showChosen();
      } else if (key?.dataset.ball || key?.matches(".record")) {
        const label = key.matches(".record") && standing ? `(${standing})` : (key.textContent ?? "").trim();
        this.clearPins();
        onBall(key.dataset.ball ?? `L${standing || "-"}`, label);
      }
    });
    this.#showChosen();
    this.#labelRecord();
  }

  /**
   * @param {DOMStringMap} next the keys and pins that the server says are legal
   * @param {boolean} blind whether that may be out of date, so that all must be offered
   */
  offer({ legal, rack }, blind) {
    for (const key of all("[data-ball]", this.#root)) key.toggleAttribute("disabled", !blind && !has(legal, key.dataset.ball));
    for (const pin of all("[data-pin]", this.#root)) {
      const down = !blind && !has(rack, pin.dataset.pin);
      pin.toggleAttribute("disabled", down);
      if (down) pin.setAttribute("aria-pressed", "false");
    }
    one(".record", this.#root).toggleAttribute("disabled", !blind && !legal);
    this.#labelRecord();
  }

  clearPins() {
    for (const pin of all("[data-pin]", this.#root)) pin.setAttribute("aria-pressed", "false");
    this.#labelRecord();
  }

  /** Presses the key for a key of the keyboard, if there is one. @param {KeyboardEvent} event */
  type(event) {
    const ball = event.key === "0" ? "-" : event.key.toUpperCase();
    const key = all(".keys button", this.#root).find((each) => each.dataset.ball === ball);
    if (key) event.preventDefault();
    key?.click();
  }

  #standing() {
    return all("[data-pin][aria-pressed=true]", this.#root).map((pin) => Number(pin.dataset.pin)).sort((a, b) => a - b);
  }

  #labelRecord() {
    const record = one(".record", this.#root);
    const standing = this.#standing().join("-");
    record.textContent = standing ? `${record.dataset.some} ${standing}` : (record.dataset.none ?? "");
  }

  #showChosen() {
    const deck = prefersDeck.get() === "true";
    const toOther = one(".to-other", this.#root);
    one(".keys", this.#root).hidden = deck;
    one(".deck", this.#root).hidden = !deck;
    toOther.textContent = toOther.dataset[deck ? "keys" : "deck"] ?? "";
  }
}
