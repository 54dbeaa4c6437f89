// What every page needs: live updates, error messages from forms, and the few buttons that need no server.
import { onClick, showFault } from "./dom.js";
import "./ask.js";
import "./live.js";
import "./taps.js";

/**
 * @param {string} name the name of an htmx event
 * @param {(xhr: XMLHttpRequest) => string} fault the error to show, unless the request is marked data-quiet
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
