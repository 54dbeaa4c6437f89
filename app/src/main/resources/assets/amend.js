// A change to a published week is refused with what it moves, and is sent again if the host agrees.
import { one } from "./dom.js";

export const AGREED = { "Alley-Amend": "yes" };

/**
 * Shows what an amendment moves.
 * @param {string} moves
 * @returns {Promise<boolean>} whether the host agrees
 */
export function askToAmend(moves) {
  const dialog = /** @type {HTMLDialogElement} */ (one("#amend"));
  one(".moves", dialog).textContent = moves;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "amend"), { once: true }));
}

document.addEventListener(
  "htmx:responseError",
  async (event) => {
    const { xhr, elt, requestConfig } = /** @type {CustomEvent} */ (event).detail;
    if (xhr.getResponseHeader("Alley-Code") !== "amendment") return;
    event.stopPropagation();
    if (await askToAmend(xhr.responseText)) await htmx.ajax("post", requestConfig.path, { source: elt.isConnected ? elt : document.body, headers: AGREED });
  },
  { capture: true },
);
