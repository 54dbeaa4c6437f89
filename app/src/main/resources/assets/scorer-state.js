// The match that the scorer's page shows.
import { one, showFault } from "./dom.js";
import { draw, isInTouch } from "./live.js";

export const series = one("#state").dataset.series ?? "";
export const state = () => one(".state").dataset;
export const shown = () => ({ match: state().match ?? "", version: Number(state().version) });

/** The newest board that has been handed over for drawing, which waits while the sheet is being pressed. */
let newest = one(".state");
export const latest = () => ({ match: newest.dataset.match ?? "", version: Number(newest.dataset.version) });

/** The board that the stream brought last. @type {HTMLElement | undefined} */
let streamed;

/** @param {string} html */
const boardIn = (html) => one(".state", new DOMParser().parseFromString(html, "text/html"));

/** @type {(board: HTMLElement, other: HTMLElement) => number} */
const leadOf = (board, other) => Number(board.dataset.game) - Number(other.dataset.game) || Number(board.dataset.version) - Number(other.dataset.version);

/**
 * A reply and the stream race each other, so an older board may arrive after a newer one.
 * @param {string} html
 * @param {boolean} [evenIfOlder]
 */
export function drawIfNewer(html, evenIfOlder = false) {
  const other = boardIn(html);
  const lead = leadOf(other, newest);
  // The host can change what a board says, as by typing a league's score, without changing its match.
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
  // The stream keeps its own order, so only a restored backup takes it back. After a gap, too, its word is final.
  const isRestored = streamed !== undefined && (leadOf(board, streamed) < 0 || Number(board.dataset.restores) > Number(streamed.dataset.restores));
  streamed = board;
  drawIfNewer(html, isRestored || !isInTouch());
  if (isRestored) showFault(one("#state").dataset.restored ?? "");
});
