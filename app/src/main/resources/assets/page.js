// What every page does: live updates, faults from forms, and the few buttons that need no server.
import { onClick, showFault } from "./dom.js";
import "./ask.js";
import "./live.js";
import "./taps.js";

/**
 * @param {string} name an event of htmx's
 * @param {(xhr: XMLHttpRequest) => string} fault what to show for it, unless nobody asked for that request
 */
function report(name, fault) {
  document.addEventListener(name, (event) => {
    const { elt, xhr } = /** @type {CustomEvent} */ (event).detail;
    if (!elt.hasAttribute("data-quiet")) showFault(fault(xhr));
  });
}

report("htmx:beforeRequest", () => "");
report("htmx:sendError", () => document.body.dataset.unreachable ?? "");
report("htmx:responseError", (xhr) => xhr.responseText);
onClick("#fault", () => showFault(""));

onClick("[data-do=print]", () => print());
onClick("[data-do=full-screen]", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
