// Keeps the page's live region up to date from server-sent events, and shows a banner when the connection is lost.
// htmx's own extension is not used, because it notices neither a silent connection nor the network's return.
import { all, one } from "./dom.js";

/** The connection counts as lost after this much silence. The server sends a heartbeat every 4 seconds. */
const SILENCE_MS = 10000;
const RETRY_MS = 1500;

const region = all("[data-live]")[0];
/** @type {EventSource | undefined} */
let source;
let timer = 0;
let inTouch = true;

/** A press suspends redraws for at most this long, so that a missed release event cannot freeze the screen. */
const PRESS_MS = 3000;
/** On a touch screen the click comes a little after the finger lifts. */
const CLICK_MS = 350;
let press = 0;
/** @type {string | undefined} */
let undrawn;

let catchingUp = false;

/** Whether the event arriving is the first after a reconnection, and so may describe something that is long past. */
export function isCatchingUp() {
  return catchingUp;
}

export function isInTouch() {
  return inTouch;
}

/**
 * Draws the live region. A match whose version has risen is marked "fresh", so that its celebration plays once.
 * @param {string} html
 */
export function draw(html) {
  if (!region) return;
  // Redraws wait during a press, because a click is lost if its target is replaced before the release.
  undrawn = press ? html : undefined;
  if (press) return;
  const before = new Map(all("[data-match]", region).map((each) => [each.dataset.match, Number(each.dataset.version)]));
  htmx.swap(region, html, { swapStyle: "innerHTML", swapDelay: 0, settleDelay: 0 });
  for (const match of all("[data-match]", region)) {
    if (Number(match.dataset.version) > (before.get(match.dataset.match) ?? Infinity)) {
      match.classList.add("fresh");
      one("#spoken").textContent = match.dataset.say ?? "";
    }
  }
  document.dispatchEvent(new Event("live:drawn"));
  document.dispatchEvent(new Event("live:changed"));
}

/** @param {number} wait how many milliseconds to suspend redraws */
function holdDrawing(wait) {
  clearTimeout(press);
  press = setTimeout(() => {
    press = 0;
    if (undrawn !== undefined) draw(undrawn);
  }, wait);
}

/** @param {boolean} now */
function setInTouch(now) {
  clearTimeout(timer);
  timer = now ? setTimeout(lose, SILENCE_MS) : setTimeout(connect, RETRY_MS);
  if (now !== inTouch) {
    inTouch = now;
    one("#out-of-touch").hidden = now;
    document.dispatchEvent(new Event("live:changed"));
  }
}

function lose() {
  source?.close();
  setInTouch(false);
  void sayWhy();
}

/** Asks the server's health check what is wrong, and shows any answer on the banner. */
async function sayWhy() {
  const banner = one("#out-of-touch");
  banner.dataset.usual ??= banner.textContent ?? "";
  const health = await fetch(`/healthz?language=${document.documentElement.lang}`).catch(() => null);
  const isOurs = health?.status === 503 && health.headers.get("Content-Type")?.startsWith("text/plain");
  banner.textContent = isOurs ? await health.text() : banner.dataset.usual;
}

function connect() {
  source?.close();
  clearTimeout(timer);
  // A browser allows only six connections to a server, so a background tab closes its connection.
  if (!region || document.hidden) return;
  timer = setTimeout(lose, SILENCE_MS);
  const address = new URL(region.dataset.live ?? "", location.href);
  address.searchParams.set("language", document.documentElement.lang);
  catchingUp = source !== undefined;
  source = new EventSource(address);
  source.addEventListener("beat", () => setInTouch(true));
  source.addEventListener("error", lose);
  source.addEventListener("message", (event) => {
    if (document.dispatchEvent(new CustomEvent("live:arrived", { detail: event.data, cancelable: true }))) draw(event.data);
    catchingUp = false;
    setInTouch(true);
  });
}

if (region) {
  // Connect only after the page's other scripts have added their listeners.
  document.addEventListener("DOMContentLoaded", connect);
  region.addEventListener("pointerdown", () => holdDrawing(PRESS_MS));
  region.addEventListener("keydown", (event) => event.key === " " && holdDrawing(PRESS_MS));
  for (const release of ["pointerup", "pointercancel", "keyup"]) addEventListener(release, () => press && holdDrawing(CLICK_MS));
  addEventListener("click", () => press && holdDrawing(0));
  addEventListener("online", connect);
  addEventListener("offline", lose);
  addEventListener("pagehide", () => source?.close());
  addEventListener("pageshow", (event) => event.persisted && connect());
  document.addEventListener("visibilitychange", connect);
}
