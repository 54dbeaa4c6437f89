// The queue of a scorer's taps. Taps wait in the browser's storage, and reach the server in order, once each.

/**
 * @typedef {object} Tap
 * @property {string} key the idempotency key, which makes sending the tap again harmless
 * @property {string} match
 * @property {number} version the version of the match that the tap follows
 * @property {string} action
 * @property {string} value
 * @property {string} label
 * @property {boolean} tried whether the server may have received the tap
 * @property {boolean} mayRepeat whether the tap follows another phone's change, and so may repeat that ball
 *
 * @typedef {object} Contents
 * @property {Tap[]} waiting
 * @property {string} saved the match and version that this phone's last saved tap produced
 * @property {string[]} alreadyEntered the labels of balls that another phone had entered first
 * @property {string[]} refused the labels of taps that can't be recorded
 * @property {Tap[]} kept the balls that waited behind a refused tap, which the scorer can enter again
 * @property {string} why the server's reason for the refusal
 * @property {{ place: string, taps: (Tap | null)[] }} [undone] what Redo restores at this place, the latest last.
 *   A Tap was undone before it was sent; null stands for a change that the server must restore.
 *
 * @typedef {{ match: string, version: number }} Place
 */

const RETRY_MS = 1500;
const PATIENCE_MS = 8000;
const IMPOSSIBLE = 422;
const NO_REPLY = { status: 0, code: "", text: "" };

/** @param {Place} place */
const nameOf = ({ match, version }) => `${match} ${version}`;

/** @type {Contents} */
const EMPTY = { waiting: [], saved: "", alreadyEntered: [], refused: [], kept: [], why: "" };

/**
 * Applies the Undo and Redo taps in a list to the balls in that list.
 * @param {Tap[]} taps
 * @returns {{ balls: Tap[], others: Tap[] }} the remaining balls, and each Undo or Redo of an earlier change
 */
function withoutUndone(taps) {
  /** @type {Tap[]} */
  const balls = [];
  /** @type {Tap[]} */
  const undone = [];
  const others = [];
  for (const tap of taps) {
    if (tap.action === "ball") {
      balls.push(tap);
      undone.length = 0;
    } else if (tap.action === "undo" && balls.length) {
      undone.push(...balls.splice(-1));
    } else if (tap.action === "redo" && undone.length) {
      balls.push(...undone.splice(-1));
    } else {
      others.push(tap);
    }
  }
  return { balls, others };
}

export class Outbox {
  /** Why the first tap is still waiting, if the server said. */
  trouble = "";
  /** Whether the latest attempt to send failed. */
  stuck = false;
  #sending = false;
  /** The matches and versions that this page's own taps have produced. @type {Set<string>} */
  #reached = new Set();
  /** Holds the contents when the browser allows no storage. @type {Contents} */
  #memory = EMPTY;
  #stored = true;
  #series;
  #onChange;
  #isNewBall;

  /**
   * @param {string} series the address of the series
   * @param {(html?: string) => void} onChange called on every change, with the new board when a tap was saved
   * @param {(lastBall: string) => Promise<boolean>} isNewBall asks the scorer whether a tap is a new ball
   */
  constructor(series, onChange, isNewBall) {
    this.#series = series;
    this.#onChange = onChange;
    this.#isNewBall = isNewBall;
    setInterval(() => this.send(), RETRY_MS);
    addEventListener("storage", () => onChange());
  }

  /** Reads the queue from storage each time, because another tab may share the queue. @returns {Contents} */
  get contents() {
    try {
      const stored = this.#stored && JSON.parse(localStorage.getItem(this.#series) ?? "null");
      return stored ? { ...EMPTY, ...stored } : this.#memory;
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
   * Returns the version that the next tap follows: after the waiting taps, or else the version on the screen.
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

  /** Whether this page has undone something that Redo can restore. @param {Place} shown */
  canRedo(shown) {
    return this.#undone(shown).length > 0;
  }

  /** Whether a tap on this page, and not another phone, produced this version of the match. @param {Place} shown */
  hasReached(shown) {
    return this.#reached.has(nameOf(shown));
  }

  /**
   * Queues a tap. Undo removes an unsent ball from the queue, so that an impossible ball cannot block later taps.
   * @param {Omit<Tap, "key" | "tried" | "mayRepeat">} tap with the match and version on the screen
   * @param {boolean} [isNewBall] whether the scorer has confirmed that the ball does not repeat another phone's
   */
  add(tap, isNewBall = false) {
    const { waiting, saved } = this.contents;
    const last = this.#latest(tap.match);
    const undone = this.#undone(tap);
    const dropped = tap.action === "undo" && last?.action === "ball" && !last.tried ? last : null;
    const restored = tap.action === "redo" ? undone[undone.length - 1] : null;
    if (dropped) {
      this.#update({ waiting: waiting.filter((each) => each.key !== dropped.key) });
    } else {
      // Pages on plain HTTP have no crypto.randomUUID.
      const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const mayRepeat = !isNewBall && !last && saved !== nameOf(tap);
      this.#update({ waiting: [...waiting, { ...(restored ?? tap), ...this.#next(tap), key, tried: false, mayRepeat }] });
    }
    const taps = { undo: [...undone, dropped], redo: undone.slice(0, -1) }[tap.action] ?? [];
    this.#update({ alreadyEntered: [], undone: { place: nameOf(this.#next(dropped ?? tap)), taps } });
    this.#onChange();
    void this.send();
  }

  /** Queues the balls that a refusal held up again, after the version on the screen. @param {Place} shown */
  enterKept(shown) {
    const { kept } = this.contents;
    this.dismiss();
    for (const { action, value, label } of kept) this.add({ ...shown, action, value, label });
  }

  dismiss() {
    this.#update({ refused: [], kept: [], why: "" });
    this.#onChange();
  }

  async send() {
    const [tap, ...rest] = this.contents.waiting;
    if (!tap || this.#sending) return;
    this.#sending = true;
    const reached = nameOf({ match: tap.match, version: tap.version + 1 });
    this.#reached.add(reached);
    this.#update({ waiting: [{ ...tap, tried: true }, ...rest] });
    const { status, code, text } = await this.#post(tap);
    this.stuck = status === 0 || status >= 500;
    this.trouble = this.stuck ? text : "";
    if (status === 200) {
      const { waiting, alreadyEntered } = this.contents;
      this.#update({ waiting: waiting.filter((each) => each.key !== tap.key), saved: reached });
      if (code === "already-entered") this.#update({ alreadyEntered: [...alreadyEntered, tap.label] });
    } else if (!this.stuck) {
      this.#reached.delete(reached);
      if (code === "same-ball") await this.#askAbout(tap, text);
      else this.#holdUp(tap, status, text);
    }
    this.#sending = false;
    this.#onChange(status === 200 ? text : undefined);
    if (!this.stuck) await this.send();
  }

  /**
   * Asks the scorer to confirm or skip a tap that may repeat another phone's last ball.
   * @param {Tap} tap
   * @param {string} lastBall
   */
  async #askAbout(tap, lastBall) {
    const isNew = await this.#isNewBall(lastBall);
    const [first, ...later] = this.contents.waiting;
    // Another tab may have answered meanwhile.
    if (first?.key !== tap.key) return;
    if (isNew) {
      this.#update({ waiting: [{ ...first, mayRepeat: false }, ...later] });
    } else {
      const movedUp = later.map((each) => (each.match === tap.match ? { ...each, version: each.version - 1 } : each));
      this.#update({ waiting: movedUp, saved: nameOf(tap), undone: undefined });
    }
  }

  /**
   * Stops sending a match's taps after the server refuses a tap, because the later taps assumed that it succeeded. The
   * balls are kept for the scorer to enter again, except for an impossible ball.
   * @param {Tap} tap
   * @param {number} status
   * @param {string} why
   */
  #holdUp(tap, status, why) {
    const { waiting, refused, kept } = this.contents;
    const { balls, others } = withoutUndone(waiting.filter((each) => each.match === tap.match));
    const impossible = status === IMPOSSIBLE && balls[0]?.key === tap.key ? balls.splice(0, 1) : [];
    this.#update({
      waiting: waiting.filter((each) => each.match !== tap.match),
      refused: [...impossible, ...others].map((each) => each.label).concat(refused),
      kept: [...balls, ...kept],
      why,
      undone: undefined,
    });
  }

  /** @param {Tap} tap */
  async #post(tap) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
    try {
      const reply = await fetch(`${this.#series}/${tap.match}/changes?language=${document.documentElement.lang}`, {
        method: "POST",
        headers: { "Idempotency-Key": tap.key, "HX-Request": "true" },
        body: new URLSearchParams({ action: tap.action, value: tap.value, version: String(tap.version), ...(tap.mayRepeat && { "may-repeat": "yes" }) }),
        redirect: "error",
        signal: stop.signal,
      });
      const text = await reply.text();
      // A Wi-Fi sign-in page also answers with status 200, though nothing was saved.
      if (reply.ok && !text.includes(`data-match="${tap.match}"`)) return NO_REPLY;
      return { status: reply.status, code: reply.headers.get("Alley-Code") ?? "", text };
    } catch {
      return NO_REPLY;
    } finally {
      clearTimeout(timer);
    }
  }
}
