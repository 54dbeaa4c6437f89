// Taps on their way to the server. They wait in the browser's storage, and are sent in order, once each.

/**
 * @typedef {object} Tap
 * @property {string} key makes a repeat harmless
 * @property {string} match
 * @property {number} version the version that it follows
 * @property {string} action
 * @property {string} value
 * @property {string} label
 * @property {boolean} tried whether the server may have it
 *
 * @typedef {{ waiting: Tap[], refused: string[], why: string }} Contents
 */

const RETRY_MS = 1500;
const PATIENCE_MS = 8000;

export class Outbox {
  /** Why the first tap is still waiting, if the server said. */
  trouble = "";
  /** Whether the latest try failed. */
  stuck = false;
  #sending = false;
  /** Stands in when the browser allows no storage. @type {Contents} */
  #memory = { waiting: [], refused: [], why: "" };
  #stored = true;
  #series;
  #onChange;

  /**
   * @param {string} series the address of the series
   * @param {(html?: string) => void} onChange told of every change, with the new board when a tap was saved
   */
  constructor(series, onChange) {
    this.#series = series;
    this.#onChange = onChange;
    setInterval(() => this.send(), RETRY_MS);
    addEventListener("storage", () => onChange());
  }

  /** Read afresh each time, because another tab may share it. @returns {Contents} */
  get contents() {
    try {
      return (this.#stored && JSON.parse(localStorage.getItem(this.#series) ?? "null")) || this.#memory;
    } catch {
      return this.#memory;
    }
  }

  /** @param {Partial<Contents>} changes */
  #update(changes) {
    this.#memory = { ...this.contents, ...changes };
    try {
      localStorage.setItem(this.#series, JSON.stringify(this.#memory));
    } catch {
      this.#stored = false;
    }
  }

  /** @param {Omit<Tap, "key" | "tried">} tap with the match and version on the screen */
  add(tap) {
    const { waiting } = this.contents;
    const last = waiting.filter((each) => each.match === tap.match).at(-1);
    if (tap.action === "undo" && last?.action === "ball" && !last.tried) {
      this.#update({ waiting: waiting.filter((each) => each !== last) });
    } else {
      // Pages on plain HTTP have no crypto.randomUUID.
      const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const place = last ? { version: last.version + 1 } : {};
      this.#update({ waiting: [...waiting, { ...tap, ...place, key, tried: false }] });
    }
    this.#onChange();
    void this.send();
  }

  dismiss() {
    this.#update({ refused: [], why: "" });
    this.#onChange();
  }

  async send() {
    const [tap, ...rest] = this.contents.waiting;
    if (!tap || this.#sending) return;
    this.#sending = true;
    this.#update({ waiting: [{ ...tap, tried: true }, ...rest] });
    const { status, text } = await this.#post(tap);
    this.#sending = false;
    const { waiting, refused } = this.contents;
    this.stuck = status === 0 || status >= 500;
    this.trouble = this.stuck ? text : "";
    if (status === 200) {
      this.#update({ waiting: waiting.filter((each) => each.key !== tap.key) });
    } else if (!this.stuck) {
      // The later taps were made for a board that never came to be, so none of them can be trusted.
      this.#update({ waiting: [], refused: [...refused, ...waiting.map((each) => each.label)], why: text });
    }
    this.#onChange(status === 200 ? text : undefined);
    if (status === 200) await this.send();
  }

  /** @param {Tap} tap */
  async #post(tap) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
    try {
      const reply = await fetch(`${this.#series}/${tap.match}/changes?language=${document.documentElement.lang}`, {
        method: "POST",
        headers: { "Idempotency-Key": tap.key, "HX-Request": "true" },
        body: new URLSearchParams({ action: tap.action, value: tap.value, version: String(tap.version) }),
        redirect: "error",
        signal: stop.signal,
      });
      const text = await reply.text();
      // A Wi-Fi's sign-in page also answers 200, and has saved nothing.
      return reply.ok && !text.includes(`data-match="${tap.match}"`) ? { status: 0, text: "" } : { status: reply.status, text };
    } catch {
      return { status: 0, text: "" };
    } finally {
      clearTimeout(timer);
    }
  }
}
