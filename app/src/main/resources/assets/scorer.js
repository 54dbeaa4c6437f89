// The scorer's keys. The server says which keys are legal. While the server's answer is missing, all are enabled.
import { ask } from "./ask.js";
import { all, onClick, one, showFault } from "./dom.js";
import { isCatchingUp, isInTouch } from "./live.js";
import { Outbox } from "./outbox.js";
import { has, Pad } from "./pad.js";
import { fixPad } from "./scorer-dialogs.js";
import { drawIfNewer, latest, series, shown, state } from "./scorer-state.js";

/** A tap that is saved sooner than this is never shown as waiting. */
const GRACE_MS = 600;
/** A ball entered this soon after another phone's ball is probably the same ball, even if the pin counts differ. */
const SAME_BALL_MS = 6000;

/** @param {string} lastBall */
const isNewBall = (lastBall) => ask("same-ball", lastBall);
const outbox = new Outbox(
  series,
  (html) => {
    if (html) drawIfNewer(html);
    refresh();
  },
  isNewBall,
);
const pad = new Pad(one(".pad"), enterBall);
let tappedAt = 0;
let anothersBallAt = 0;
let drawn = shown();
let restores = state().restores;

/**
 * @param {HTMLElement} box
 * @param {string[]} labels
 */
function listTaps(box, labels) {
  box.hidden = labels.length === 0;
  one(".taps", box).replaceChildren(...labels.map((label) => Object.assign(document.createElement("b"), { textContent: label })));
}

function showUnrecorded() {
  const { refused, kept, why } = outbox.contents;
  const dismiss = one("#dismiss");
  one("#unrecorded").hidden = refused.length + kept.length === 0;
  one("#unrecorded .why").textContent = why;
  listTaps(one("#refused"), refused);
  listTaps(one("#kept"), kept.map((each) => each.label));
  one("#enter-again").hidden = !kept.length || kept.some((each) => each.match !== shown().match);
  dismiss.textContent = (kept.length ? dismiss.dataset.discard : dismiss.dataset.ok) ?? "";
}

function refresh() {
  const { waiting, alreadyEntered } = outbox.contents;
  const over = !state().legal && waiting.length === 0;
  const blind = !over && (!isInTouch() || waiting.length > 0);
  const late = !isInTouch() || outbox.stuck || Date.now() - tappedAt >= GRACE_MS;

  pad.offer(state(), blind);
  one("[data-action=undo]").toggleAttribute("disabled", !has(state().can, "undo") && waiting.length === 0);
  one("[data-action=redo]").toggleAttribute("disabled", !outbox.canRedo(shown()) && (waiting.length > 0 || !has(state().can, "redo")));
  document.body.classList.toggle("ten-key", "tenKey" in state());
  one(".pad .entry").hidden = over;
  one("#over").hidden = !over;
  all("#done")[0]?.toggleAttribute("disabled", !("holds" in state()));
  const isOnBanner = !isInTouch() && outbox.trouble === one("#out-of-touch").textContent;
  listTaps(one("#waiting"), late ? waiting.map((each) => each.label) : []);
  one("#waiting .why").textContent = isOnBanner ? "" : outbox.trouble;
  listTaps(one("#already-entered"), alreadyEntered);
  showUnrecorded();
}

function follow() {
  const now = shown();
  if (now.match !== drawn.match || now.version !== drawn.version) {
    const anothers = !outbox.hasReached(now);
    anothersBallAt = anothers && now.version > drawn.version && state().thrown && !isCatchingUp() ? Date.now() : 0;
    if (anothers) pad.clearPins();
    showWhoIsUp();
  }
  // A ball that reappears because a backup was restored did not come from another phone.
  if (state().restores !== restores) anothersBallAt = 0;
  restores = state().restores;
  drawn = now;
}

/** Returns the version that a tap follows, counting this phone's last ball even if that is not drawn yet. */
function here() {
  return outbox.hasReached(latest()) ? latest() : shown();
}

function showWhoIsUp() {
  const up = all(".line.up")[0];
  if (up) up.scrollIntoView({ block: "nearest" });
  else one("#state").scrollTop = 0;
}

/**
 * @param {string} action
 * @param {string} value
 * @param {string} label
 * @param {{ match: string, version: number }} [place] the version that the tap follows
 * @param {boolean} [isConfirmed] whether the scorer has confirmed that the tap is a new ball
 */
function tap(action, value, label, place = here(), isConfirmed = false) {
  showFault("");
  pad.clearPins();
  anothersBallAt = 0;
  if (outbox.contents.waiting.length === 0) tappedAt = Date.now();
  outbox.add({ ...place, action, value, label }, isConfirmed);
  setTimeout(refresh, GRACE_MS + 10);
}

/**
 * @param {string} ball
 * @param {string} label
 */
async function enterBall(ball, label) {
  const place = here();
  const isTooSoon = Date.now() - anothersBallAt < SAME_BALL_MS;
  if (!isTooSoon || (await isNewBall(state().thrown ?? ""))) tap("ball", ball, label, place, isTooSoon);
}

onClick(".pad [data-action]", (key) => tap(key.dataset.action ?? "", "", key.textContent?.trim() ?? ""));
onClick("#enter-again", () => outbox.enterKept(here()));
onClick("#dismiss", () => outbox.dismiss());

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (all("dialog[open]").length) {
    fixPad?.type(event);
  } else if (event.key === "Backspace") {
    one("[data-action=undo]").click();
  } else {
    pad.type(event);
  }
});

document.addEventListener("live:drawn", follow);
document.addEventListener("live:changed", () => {
  refresh();
  if (isInTouch() && outbox.stuck) void outbox.send();
});
// Keep the bowler who is up in view when the score sheet shrinks, as it does when a list of taps appears.
new ResizeObserver(showWhoIsUp).observe(one("#state"));
refresh();
showWhoIsUp();
void outbox.send();
