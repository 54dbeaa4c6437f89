// The match that the scorer's page shows.
import { one } from "./dom.js";
import { draw, isInTouch } from "./live.js";

export const series = one("#state").dataset.series ?? "";
export const state = () => one(".state").dataset;
export const shown = () => ({ match: state().match ?? "", version: Number(state().version) });

/** The newest board that has been handed over for drawing, which waits while the sheet is being pressed. */
let newest = one(".state");
export const latest = () => ({ match: newest.dataset.match ?? "", version: Number(newest.dataset.version) });

/**
 * A reply and the stream race each other, so an older board may arrive after a newer one.
 * @param {string} html
 * @param {boolean} [evenIfOlder]
 */
export function drawIfNewer(html, evenIfOlder = false) {
  const other = one(".state", new DOMParser().parseFromString(html, "text/html"));
  const lead = Number(other.dataset.game) - Number(newest.dataset.game) || Number(other.dataset.version) - Number(newest.dataset.version);
  // The host can change what a board says, as by typing a league's score, without changing its match.
  const words = (/** @type {HTMLElement} */ board) => board.textContent?.replace(/\s/g, "");
  if (evenIfOlder || lead > 0 || (lead === 0 && words(other) !== words(newest))) {
    newest = other;
    draw(html);
  }
}

document.addEventListener("live:arrived", (event) => {
  event.preventDefault();
  // After a gap the server's word is final, even if it is older, as it is when a backup was restored.
  drawIfNewer(/** @type {CustomEvent} */ (event).detail, !isInTouch());
});
