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
 * @typedef {object} Contents
 * @property {Tap[]} waiting
 * @property {string[]} refused
 * @property {string} why
 * @property {Tap[]} [overtaken] the refused balls, if another change came first or the key was revoked, so that they may yet be right
 * @property {{ place: string, taps: (Tap | null)[] }} [undone] what Redo restores, the latest last, while the match is at
 *   this place. A tap was dropped here and the server never had it; null is one for the server to restore.
 *
 * @typedef {{ match: string, version: number }} Place
 */

const RETRY_MS = 1500;
const PATIENCE_MS = 8000;

/** @param {Place} place */
const nameOf = ({ match, version }) => `${match} ${version}`;

export class Outbox {
  /** Why the first tap is still waiting, if the server said. */
  trouble = "";
  /** Whether the latest try failed. */
  stuck = false;
  #sending = false;
  /** The places to which this page's taps have brought a match. @type {Set<string>} */
  #reached = new Set();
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

  /**
   * Where the next tap goes: after those that wait, or else after what the screen shows.
   * @param {Place} shown
   * @returns {Place}
   */
  #next({ match, version }) {
    const last = this.#latest(match);
    return { match, version: last ? last.version + 1 : version };
  }

  /** @param {string} match */
  #latest(match) {
    return this.contents.waiting.filter((each) => each.match === match).pop();
  }

  /** @param {Place} shown */
  #undone(shown) {
    const { undone } = this.contents;
    return undone?.place === nameOf(this.#next(shown)) ? undone.taps : [];
  }

  /** Whether this page has undone something that it can restore. @param {Place} shown */
  canRedo(shown) {
    return this.#undone(shown).length > 0;
  }

  /** Whether it was a tap on this page that brought the match here. @param {Place} shown */
  hasReached(shown) {
    return this.#reached.has(nameOf(shown));
  }

  /**
   * Undo drops a ball that was never sent, so that an impossible one doesn't take the later taps with it.
   * @param {Omit<Tap, "key" | "tried">} tap with the match and version on the screen
   */
  add(tap) {
    const { waiting } = this.contents;
    const last = this.#latest(tap.match);
    const undone = this.#undone(tap);
    const dropped = tap.action === "undo" && last?.action === "ball" && !last.tried ? last : null;
    const restored = tap.action === "redo" ? undone[undone.length - 1] : null;
    if (dropped) {
      this.#update({ waiting: waiting.filter((each) => each.key !== dropped.key) });
    } else {
      // Pages on plain HTTP have no crypto.randomUUID.
      const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
      this.#update({ waiting: [...waiting, { ...(restored ?? tap), ...this.#next(tap), key, tried: false }] });
    }
    const taps = { undo: [...undone, dropped], redo: undone.slice(0, -1) }[tap.action] ?? [];
    this.#update({ undone: { place: nameOf(this.#next(dropped ?? tap)), taps } });
    this.#onChange();
    void this.send();
  }

  /** Enters the balls that were overtaken, after the board on the screen. @param {Place} shown */
  enterAgain(shown) {
    const { overtaken = [] } = this.contents;
    this.dismiss();
    for (const { action, value, label } of overtaken) this.add({ ...shown, action, value, label });
  }

  dismiss() {
    this.#update({ refused: [], why: "", overtaken: [] });
    this.#onChange();
  }

  async send() {
    const [tap, ...rest] = this.contents.waiting;
    if (!tap || this.#sending) return;
    this.#sending = true;
    this.#reached.add(nameOf({ match: tap.match, version: tap.version + 1 }));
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
      const overtaken = [401, 409].includes(status) && !refused.length && waiting.every((each) => each.action === "ball") ? waiting : [];
      this.#update({ waiting: [], refused: [...refused, ...waiting.map((each) => each.label)], why: text, overtaken, undone: undefined });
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
