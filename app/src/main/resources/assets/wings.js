// The states and the clock of Wings Quest. Every rule is in the engine, which is compiled from Java.
import { all, one, onClick } from "./dom.js";
import { onKeys, onSwipes } from "./wings-controls.js";
import * as engine from "./wings-engine.js";
import { liesAcross, openWays, STEPS, TRANSPOSED, transposed } from "./wings-maze.js";
import { Meadow } from "./wings-meadow.js";
import { wakeSound } from "./sound.js";
import { isMuted, sound, toggleMute } from "./wings-sound.js";
import { askName, isUnsaved, offerToSave, remindToSave, takeUnsaved } from "./wings-win.js";

/**
 * In "waiting" the maze is in view, and the eagles wait for the first move.
 * @typedef {"ready" | "waiting" | "playing" | "paused" | "won" | "lost"} State
 */

const TICK_MS = 1000 / engine.ticksPerSecond();

const game = one("#game");
const field = one(".field");
const watched = game.dataset.replay;
let isTransposed = false;
let flight = newFlight();
let view = look();
let before = view;
let owed = 0;
let lastFrame = 0;
/** The turns not yet passed to the engine, in the directions of the untransposed maze. @type {string[]} */
let pressed = [];
const meadow = new Meadow(/** @type {HTMLCanvasElement} */ (one("canvas")), view);

/** @param {State[]} states */
const is = (...states) => states.some((state) => state === game.dataset.state);

/** @param {State} state */
function become(state) {
  game.dataset.state = state;
}

function newFlight() {
  return watched ? engine.watch(watched) : engine.start(game.dataset.level ?? "", Math.floor(Math.random() * 1e9));
}

/** Returns the engine's view of the game, transposed if the screen needs that. @returns {engine.View} */
function look() {
  const seen = JSON.parse(flight.view());
  return isTransposed ? transposed(seen) : seen;
}

/** Sizes the game to the space below the page's header, and transposes the maze if it then fits better. */
function fit() {
  game.style.setProperty("--above", `${Math.ceil(game.getBoundingClientRect().top + scrollY)}px`);
  if (liesAcross(view, field)) {
    isTransposed = !isTransposed;
    before = view = look();
    if (is("playing")) pause();
  }
  meadow.fit(view);
}

function bringIntoView() {
  game.scrollIntoView({ block: "nearest" });
}

function fly() {
  if (!is("ready", "paused")) return;
  wakeSound();
  become("waiting");
  // On a phone, leaving the "ready" state makes the game full screen.
  fit();
  bringIntoView();
  if (watched || view.ticks > 0) become("playing");
}

function pause() {
  if (is("waiting", "playing")) become("paused");
}

function togglePause() {
  (is("waiting", "playing") ? pause : fly)();
}

function retry() {
  if (isUnsaved()) return remindToSave();
  flight = newFlight();
  before = view = look();
  pressed = [];
  become("ready");
  showFigures();
  fly();
}

/** @param {string} letter a direction on the screen */
function turn(letter) {
  fly();
  // A first move into a tree does not start the game, or the eagles would set off while the bird sits still.
  if (is("waiting") && openWays(view).includes(letter)) become("playing");
  const input = isTransposed ? TRANSPOSED[letter] : letter;
  if (is("playing") && pressed.at(-1) !== input) pressed.push(input);
}

/** @param {number} now */
function tick(now) {
  flight.step(pressed.shift() ?? ".");
  before = view;
  view = look();
  meadow.notice(before, view, now);
  view.events.forEach((event) => sound(event, view.seeds));
  showFigures();
  if (view.outcome !== "playing") finish();
}

function finish() {
  become(view.outcome);
  before = view;
  if (is("won") && !watched) offerToSave({ replay: flight.replay(), score: view.score });
}

/** @param {string} replay */
function returnToWin(replay) {
  flight = engine.watch(replay);
  for (view = look(); view.outcome === "playing"; view = look()) flight.step(".");
  finish();
  remindToSave();
}

function showFigures() {
  const mood = one("#mood");
  const safe = mood.dataset.safe?.replace("#", String(Math.ceil((view.power * TICK_MS) / 1000)));
  one("#score").textContent = String(view.score);
  one("#seeds").textContent = String(view.seeds);
  mood.textContent = (view.power ? safe : mood.dataset[view.hunting ? "hunting" : "circling"]) ?? "";
  one("[data-do=mute]").setAttribute("aria-pressed", String(isMuted()));
}

/** @param {number} now */
function frame(now) {
  // After a stall the game goes on from where it was, and doesn't rush to catch up.
  if (is("playing")) owed += Math.min(now - lastFrame, 4 * TICK_MS);
  lastFrame = now;
  for (; owed >= TICK_MS && is("playing"); owed -= TICK_MS) tick(now);
  meadow.draw(before, view, Math.min(1, owed / TICK_MS), now);
  if (is("waiting")) meadow.pointOut(view, openWays(view).map((letter) => STEPS[letter]), now);
  requestAnimationFrame(frame);
}

function mute() {
  toggleMute();
  showFigures();
}

/** Handles Enter, which does the natural next step: save a win, go to the next level, retry or start. */
function goOn() {
  const next = all("#next")[0];
  if (isUnsaved()) askName();
  else if (is("won") && next) next.click();
  else if (is("won", "lost")) retry();
  else fly();
}

onKeys(turn, { KeyP: togglePause, Space: togglePause, Escape: pause, KeyR: retry, KeyM: mute, Enter: goOn });
onSwipes(game, (letter) => is("waiting", "playing") && turn(letter));
for (const [name, action] of Object.entries({ fly, retry, mute, pause })) {
  onClick(`[data-do=${name}]`, (button) => {
    button.blur();
    action();
  });
}
addEventListener("blur", pause);
document.addEventListener("visibilitychange", pause);
matchMedia("(orientation: portrait)").addEventListener("change", () => {
  pause();
  fit();
  // An on-screen keyboard can make a phone count as landscape. The browser then keeps the focused input in view.
  if (!document.activeElement?.matches("input")) bringIntoView();
});
new ResizeObserver(fit).observe(field);

const unsaved = takeUnsaved();
if (unsaved) returnToWin(unsaved);
fit();
bringIntoView();
showFigures();
// The start button is disabled until this script has loaded, because a press would have done nothing.
one("[data-do=fly]").removeAttribute("disabled");
requestAnimationFrame(frame);
