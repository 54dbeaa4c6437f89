// Keys, swipes and the clock for Wings Quest. Every rule is in the engine, which is compiled from Java.
import { all, one, onClick } from "./dom.js";
import * as engine from "./wings-engine.js";
import { Meadow } from "./wings-meadow.js";
import { isMuted, sound, toggleMute, wakeSound } from "./wings-sound.js";

const TICK_MS = 1000 / engine.ticksPerSecond();
const SWIPE_PIXELS = 18;
/** By place on the keyboard, so that they work in Hangul mode too. @type {Record<string, string>} */
const TURNS = { ArrowUp: "U", KeyW: "U", ArrowDown: "D", KeyS: "D", ArrowLeft: "L", KeyA: "L", ArrowRight: "R", KeyD: "R" };

const game = one("#game");
const form = /** @type {HTMLFormElement | undefined} */ (all("form", game)[0]);
let flight = newFlight();
let view = look();
let before = view;
let owed = 0;
let lastFrame = 0;
/** @type {string[]} */
let pressed = [];
const meadow = new Meadow(/** @type {HTMLCanvasElement} */ (one("canvas")), view);

function newFlight() {
  return game.dataset.replay ? engine.watch(game.dataset.replay) : engine.start(game.dataset.level ?? "", Math.floor(Math.random() * 1e9));
}

/** @returns {engine.View} */
function look() {
  return JSON.parse(flight.view());
}

function fly() {
  if (game.dataset.state === "ready" || game.dataset.state === "paused") {
    wakeSound();
    game.dataset.state = "playing";
    game.scrollIntoView({ block: "nearest" });
  }
}

function pause() {
  if (game.dataset.state === "playing") game.dataset.state = "paused";
}

function togglePause() {
  (game.dataset.state === "playing" ? pause : fly)();
}

function retry() {
  flight = newFlight();
  before = view = look();
  pressed = [];
  game.dataset.state = "ready";
  showFigures();
  fly();
}

/** @param {string} letter */
function turn(letter) {
  fly();
  if (game.dataset.state === "playing" && pressed.at(-1) !== letter) pressed.push(letter);
}

/** @param {number} now */
function tick(now) {
  // The eagles wait for the player's first move.
  if (view.ticks === 0 && !pressed.length && !game.dataset.replay) return;
  flight.step(pressed.shift() ?? ".");
  before = view;
  view = look();
  meadow.notice(before, view, now);
  view.events.forEach((event) => sound(event, view.seeds));
  showFigures();
  if (view.outcome !== "playing") finish();
}

function finish() {
  game.dataset.state = view.outcome;
  before = view;
  if (view.outcome === "won" && form) {
    one("[name=replay]", form).setAttribute("value", flight.replay());
    showSaved(false);
    // Without a name, this asks for one.
    form.requestSubmit();
  }
}

/** @param {boolean} saved */
function showSaved(saved) {
  one("#saved").hidden = !saved;
  one("#save").hidden = saved;
}

function showFigures() {
  const mood = one("#mood");
  one("#score").textContent = String(view.score);
  one("#seeds").textContent = String(view.seeds);
  mood.textContent = view.power ? `${mood.dataset.high} ${Math.ceil((view.power * TICK_MS) / 1000)}` : (mood.dataset[view.hunting ? "hunting" : "circling"] ?? "");
  one("[data-do=mute]").setAttribute("aria-pressed", String(isMuted()));
}

/** @param {number} now */
function frame(now) {
  // After a stall the game goes on from where it was, and doesn't rush to catch up.
  if (game.dataset.state === "playing") owed += Math.min(now - lastFrame, 4 * TICK_MS);
  lastFrame = now;
  for (; owed >= TICK_MS && game.dataset.state === "playing"; owed -= TICK_MS) tick(now);
  meadow.draw(before, view, Math.min(1, owed / TICK_MS), now);
  requestAnimationFrame(frame);
}

function mute() {
  toggleMute();
  showFigures();
}

/** Enter goes on to whatever comes next. */
function goOn() {
  if (game.dataset.state === "won") all("#next")[0]?.click();
  else if (game.dataset.state === "lost") retry();
  else fly();
}

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const pressesControl = ["Enter", "Space"].includes(event.code) && target.matches("a, button");
  if (event.ctrlKey || event.metaKey || event.altKey || pressesControl || target.matches("input")) return;
  const letter = TURNS[event.code];
  const action = letter ? () => turn(letter) : { KeyP: togglePause, Space: togglePause, Escape: pause, KeyR: retry, KeyM: mute, Enter: goOn }[event.code];
  if (action) {
    event.preventDefault();
    if (letter || !event.repeat) action();
  }
});

/** A finger may steer again and again without lifting. @type {PointerEvent | null} */
let swipeStart = null;
game.addEventListener("pointerdown", (event) => (swipeStart = event));
addEventListener("pointerup", () => (swipeStart = null));
game.addEventListener("pointermove", (event) => {
  if (!swipeStart || !["ready", "playing"].includes(game.dataset.state ?? "")) return;
  const [dx, dy] = [event.clientX - swipeStart.clientX, event.clientY - swipeStart.clientY];
  if (Math.hypot(dx, dy) >= SWIPE_PIXELS) {
    turn(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "R" : "L") : dy > 0 ? "D" : "U");
    swipeStart = event;
  }
});

for (const [name, action] of Object.entries({ fly, retry, mute, pause: togglePause })) {
  onClick(`[data-do=${name}]`, (button) => {
    button.blur();
    action();
  });
}
form?.addEventListener("htmx:afterRequest", (event) => {
  showSaved(/** @type {CustomEvent} */ (event).detail.successful);
  one("[name=name]", form).blur();
});
form?.addEventListener("htmx:confirm", (event) => {
  if (game.dataset.state !== "won") {
    event.preventDefault();
    one("[name=name]", form).blur();
    goOn();
  }
});
form?.addEventListener("input", () => showSaved(false));
addEventListener("blur", pause);
document.addEventListener("visibilitychange", pause);
new ResizeObserver(() => meadow.fit(view)).observe(one(".field"));
showFigures();
requestAnimationFrame(frame);
