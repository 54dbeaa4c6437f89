// Fits the board to a TV. TV browsers have no container queries, so this script measures the rows for board.css.
import { all, one } from "./dom.js";

const SMALLEST_SHARE = 0.3;
/** Below this share of the usual font size, a long word may be broken across lines. */
const SMALLEST_UNBROKEN = 0.66;

/** @param {number} aspect a row's width over its height */
function shapeOf(aspect) {
  if (aspect < 2.6) return "alone";
  if (aspect < 7) return "tall";
  return aspect < 24 ? "low" : "low thin";
}

/**
 * Makes the type smaller until the text fits its box.
 * @param {HTMLElement} box
 */
function shrink(box) {
  const overflows = (/** @type {Element} */ each) => each.scrollWidth > each.clientWidth + 1;
  for (let share = 1; share >= SMALLEST_SHARE; share -= 0.05) {
    box.style.setProperty("--fit", String(share));
    box.classList.toggle("tight", share < SMALLEST_UNBROKEN);
    if (box.scrollHeight <= box.clientHeight + 1 && ![box, ...box.children].some(overflows)) return;
  }
}

function fit() {
  document.body.classList.toggle("watchable", all(".watch").length > 0 && all(".lane:last-child:not(.free)").length > 0);
  for (const sheet of all(".sheet")) {
    const { width, height } = one(".slot", sheet).getBoundingClientRect();
    sheet.style.setProperty("--w", `${width / 100}px`);
    sheet.style.setProperty("--h", `${height / 100}px`);
    sheet.className = `sheet ${shapeOf(width / height)}`;
  }
  all(".who, .podium .names").forEach(shrink);
}

document.addEventListener("live:changed", fit);
addEventListener("resize", fit);
addEventListener("load", fit);
fit();
