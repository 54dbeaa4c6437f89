// Questions in the page's own dialogs. The server refuses what needs the host's word, such as an amendment, with the
// question; the dialog named after the refusal's code asks it, and the request is sent again with that dialog's header.
import { all, one } from "./dom.js";

/**
 * @param {string} id the dialog's
 * @param {string} question
 * @returns {Promise<boolean>} whether the answer is yes
 */
export function ask(id, question) {
  const dialog = /** @type {HTMLDialogElement} */ (one(`#${id}`));
  if (dialog.open) return Promise.resolve(false);
  one(".question", dialog).textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

document.addEventListener(
  "htmx:responseError",
  async (event) => {
    const { xhr, elt, requestConfig } = /** @type {CustomEvent} */ (event).detail;
    const dialogs = all("dialog[data-header]");
    const asking = dialogs.find((dialog) => dialog.id === xhr.getResponseHeader("Alley-Code"));
    if (!asking) return;
    event.stopPropagation();
    const agreed = dialogs.filter((dialog) => dialog === asking || (dialog.dataset.header ?? "") in requestConfig.headers);
    const headers = Object.fromEntries(agreed.map((dialog) => [dialog.dataset.header, "yes"]));
    if (await ask(asking.id, xhr.responseText)) await htmx.ajax("post", requestConfig.path, { source: elt.isConnected ? elt : document.body, headers });
  },
  { capture: true },
);

document.addEventListener("htmx:confirm", async (event) => {
  const { question, issueRequest } = /** @type {CustomEvent} */ (event).detail;
  if (!question) return;
  event.preventDefault();
  if (await ask("sure", question)) issueRequest(true);
});
