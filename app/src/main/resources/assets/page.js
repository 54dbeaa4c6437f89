// What every page does: live updates, faults from forms, and the few buttons that need no server.
import { onClick, showFault } from "./dom.js";
import "./live.js";

document.addEventListener("htmx:beforeRequest", () => showFault(""));
document.addEventListener("htmx:sendError", () => showFault(document.body.dataset.unreachable ?? ""));
document.addEventListener("htmx:responseError", (event) => showFault(/** @type {CustomEvent} */ (event).detail.xhr.responseText));
onClick("#fault", () => showFault(""));

onClick("[data-do=print]", () => print());
onClick("[data-do=full-screen]", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));

// A TV hides its tools and pointer until the mouse moves.
let resting = 0;
for (const kind of ["pointermove", "pointerdown"]) {
  addEventListener(kind, () => {
    document.body.classList.add("pointing");
    clearTimeout(resting);
    resting = setTimeout(() => document.body.classList.remove("pointing"), 3000);
  });
}
