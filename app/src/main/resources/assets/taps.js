// Makes an accidental double tap harmless. A control that appears under the last tap, on this page or the next, ignores
// taps for a moment. A control whose request is in flight ignores taps until the response arrives.
import { memory } from "./memory.js";

const ARRIVING_MS = 500;
/** How long after a tap new controls are guarded. This is long enough for a slow response to redraw the page. */
const WATCH_MS = 10000;
const FINGER_PIXELS = 16;
const CONTROLS = "a, button, summary, label.check";
const lastTap = memory("sessionStorage", "alley-last-tap");

/** @type {{ x: number, y: number, at: number }} */
let tap = { x: 0, y: 0, at: 0 };
/** The time at which each control that has been under the tap accepts taps again. @type {Map<string, number>} */
let readyAt = new Map();
/**
 * The controls under the finger, found on "pointerdown" because a slow phone is busy once the finger lifts.
 * @type {string[]}
 */
let touched = [];
let tapped = "";

/**
 * Identifies a control by its text and attributes, so that a control that is only redrawn keeps its identity.
 * @param {Element} control
 */
function nameOf(control) {
  const said = ["id", "href", "hx-post", "aria-label"].map((name) => control.getAttribute(name));
  return [control.closest("dialog")?.id, control.textContent, ...said].join("|");
}

/** @type {(x: number, y: number) => Element | null | undefined} */
const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROLS);

/** @param {{ x: number, y: number }} spot */
function underFinger({ x, y }) {
  const controls = new Set();
  for (const dx of [-FINGER_PIXELS, 0, FINGER_PIXELS]) {
    for (const dy of [-FINGER_PIXELS, 0, FINGER_PIXELS]) controls.add(controlAt(x + dx, y + dy));
  }
  return [...controls].filter((control) => control instanceof Element);
}

function guard() {
  const now = Date.now();
  if (Math.abs(now - tap.at) > WATCH_MS) return;
  const onTheSpot = controlAt(tap.x, tap.y);
  if (onTheSpot && nameOf(onTheSpot) === tapped) return;
  for (const control of underFinger(tap)) {
    const ready = readyAt.get(nameOf(control)) ?? now + ARRIVING_MS;
    readyAt.set(nameOf(control), ready);
    if (ready > now) {
      control.toggleAttribute("data-arriving", true);
      setTimeout(() => control.removeAttribute("data-arriving"), ready - now);
    }
  }
}

addEventListener("pointerdown", (event) => (touched = underFinger(event).map(nameOf)), { capture: true });
addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    // A click from the keyboard has no position to guard.
    if (event.detail === 0 || !control) return;
    tap = { x: event.clientX, y: event.clientY, at: Date.now() };
    tapped = nameOf(control);
    readyAt = new Map([tapped, ...touched].map((name) => [name, 0]));
  },
  { capture: true },
);
new MutationObserver(guard).observe(document.body, { subtree: true, childList: true, attributes: true });

addEventListener("pagehide", () => lastTap.set(JSON.stringify(tap)));
addEventListener("pageshow", () => document.querySelectorAll("[data-sent]").forEach((sent) => sent.removeAttribute("data-sent")));
tap = JSON.parse(lastTap.get() ?? "null") ?? tap;
guard();

document.addEventListener("htmx:confirm", (event) => {
  const { elt, triggeringEvent } = /** @type {CustomEvent} */ (event).detail;
  if (elt.hasAttribute("data-sent") && ["click", "submit"].includes(triggeringEvent?.type)) event.preventDefault();
});
document.addEventListener("htmx:beforeSend", (event) => {
  const { elt, requestConfig, xhr } = /** @type {CustomEvent} */ (event).detail;
  if (requestConfig.verb !== "post" || !["click", "submit"].includes(requestConfig.triggeringEvent?.type)) return;
  elt.toggleAttribute("data-sent", true);
  xhr.addEventListener("loadend", () => {
    const leaving = xhr.getResponseHeader("HX-Redirect") ?? xhr.getResponseHeader("HX-Refresh");
    if (!leaving) elt.removeAttribute("data-sent");
  });
});
