// Keeps the page's live region in step with the server, and says when it can't.
// htmx's own extension for events notices neither a silent connection nor the network's return, so this listens itself.
import { all, one } from "./dom.js";

/** The server sends a beat every 4 seconds. */
const SILENCE_MS = 10000;
const RETRY_MS = 1500;

const region = all("[data-live]")[0];
/** @type {EventSource | undefined} */
let source;
let timer = 0;
let inTouch = true;

export function isInTouch() {
  return inTouch;
}

/**
 * Draws a fragment. A match in it that has moved on is marked, so that its callout plays once.
 * @param {string} html
 */
export function draw(html) {
  if (!region) return;
  const before = new Map(all("[data-match]", region).map((each) => [each.dataset.match, Number(each.dataset.version)]));
  htmx.swap(region, html, { swapStyle: "innerHTML", swapDelay: 0, settleDelay: 0 });
  for (const match of all("[data-match]", region)) {
    if (Number(match.dataset.version) > (before.get(match.dataset.match) ?? Infinity)) {
      match.classList.add("fresh");
      one("#spoken").textContent = match.dataset.say ?? "";
    }
  }
  document.dispatchEvent(new Event("live:changed"));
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
}

function connect() {
  source?.close();
  clearTimeout(timer);
  // A browser allows six connections to a server, so a tab in the background gives its own up.
  if (!region || document.hidden) return;
  timer = setTimeout(lose, SILENCE_MS);
  const address = new URL(region.dataset.live ?? "", location.href);
  address.searchParams.set("language", document.documentElement.lang);
  source = new EventSource(address);
  source.addEventListener("beat", () => setInTouch(true));
  source.addEventListener("error", lose);
  source.addEventListener("message", (event) => {
    if (document.dispatchEvent(new CustomEvent("live:arrived", { detail: event.data, cancelable: true }))) draw(event.data);
    setInTouch(true);
  });
}

if (region) {
  connect();
  addEventListener("online", connect);
  addEventListener("offline", lose);
  addEventListener("pagehide", () => source?.close());
  addEventListener("pageshow", (event) => event.persisted && connect());
  document.addEventListener("visibilitychange", connect);
}
