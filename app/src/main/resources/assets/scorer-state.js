// Tracks which match and version the scorer's page shows.
import { one, showFault } from "./dom.js";
import { draw, isInTouch } from "./live.js";

export const series = one("#state").dataset.series ?? "";
export const state = () => one(".state").dataset;
export const shown = () => ({ match: state().match ?? "", version: Number(state().version) });

/** The newest board passed to draw(). It may not be on the screen yet, because redraws wait during a press. */
let newest = one(".state");
export const latest = () => ({ match: newest.dataset.match ?? "", version: Number(newest.dataset.version) });

/** The last board that came from the event stream. @type {HTMLElement | undefined} */
let streamed;

/** @param {string} html */
const boardIn = (html) => one(".state", new DOMParser().parseFromString(html, "text/html"));

/** @type {(board: HTMLElement, other: HTMLElement) => number} */
const leadOf = (board, other) => Number(board.dataset.game) - Number(other.dataset.game) || Number(board.dataset.version) - Number(other.dataset.version);

/**
 * Draws a board unless it is out of date. A response and the event stream can arrive in either order.
 * @param {string} html
 * @param {boolean} [evenIfOlder]
 */
export function drawIfNewer(html, evenIfOlder = false) {
  const other = boardIn(html);
  const lead = leadOf(other, newest);
  // A board's text can change without a new version, such as when the host types a league score.
  const words = (/** @type {HTMLElement} */ board) => board.textContent?.replace(/\s/g, "");
  if (evenIfOlder || lead > 0 || (lead === 0 && words(other) !== words(newest))) {
    newest = other;
    draw(html);
  }
}

document.addEventListener("live:arrived", (event) => {
  event.preventDefault();
  const html = /** @type {CustomEvent} */ (event).detail;
  const board = boardIn(html);
  // The stream is in order, so an older board means a restored backup. After a lost connection, the stream also wins.
  const isRestored = streamed !== undefined && (leadOf(board, streamed) < 0 || Number(board.dataset.restores) > Number(streamed.dataset.restores));
  streamed = board;
  drawIfNewer(html, isRestored || !isInTouch());
  if (isRestored) showFault(one("#state").dataset.restored ?? "");
});
