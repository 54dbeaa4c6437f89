// Confirmation dialogs. The server refuses a request that the host must confirm, such as an amendment, and sends a
// question. The dialog whose id is the error code asks it, and the request is repeated with that dialog's header.
import { all, one } from "./dom.js";

/** @param {string} line a checkbox's value and label with a tab between them, or else plain text */
function tickBox(line) {
  const [name = "", text] = line.split("\t");
  if (text === undefined) return line;
  const label = Object.assign(document.createElement("label"), { className: "check" });
  label.append(Object.assign(document.createElement("input"), { type: "checkbox", value: name }), text);
  return label;
}

/** @param {string | null} code the server's error code */
export const dialogFor = (code) => all("dialog[data-header]").find((dialog) => dialog.id === code);

/** @param {HTMLElement[]} dialogs the dialogs that the host has confirmed */
export function answers(dialogs) {
  const headers = Object.fromEntries(dialogs.map((dialog) => [dialog.dataset.header, "yes"]));
  const ticked = dialogs.flatMap((dialog) => /** @type {HTMLInputElement[]} */ (all(":checked", dialog)));
  return { headers, different: ticked.map((box) => box.value) };
}

/**
 * @param {string} id the id of the dialog to show
 * @param {string} question
 * @returns {Promise<boolean>} whether the answer is yes
 */
export function ask(id, question) {
  const dialog = /** @type {HTMLDialogElement} */ (one(`#${id}`));
  if (dialog.open) return Promise.resolve(false);
  one(".question", dialog).replaceChildren(...(question.includes("\t") ? question.split("\n").map(tickBox) : [question]));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

document.addEventListener(
  "htmx:responseError",
  async (event) => {
    const { xhr, elt, requestConfig } = /** @type {CustomEvent} */ (event).detail;
    const asking = dialogFor(xhr.getResponseHeader("Alley-Code"));
    if (!asking) return;
    event.stopPropagation();
    if (!(await ask(asking.id, xhr.responseText))) return;
    const { headers, different } = answers(all("dialog[data-header]").filter((dialog) => dialog === asking || (dialog.dataset.header ?? "") in requestConfig.headers));
    await htmx.ajax("post", requestConfig.path, { source: elt.isConnected ? elt : document.body, headers, values: { different } });
  },
  { capture: true },
);

document.addEventListener("htmx:confirm", async (event) => {
  const { question, issueRequest } = /** @type {CustomEvent} */ (event).detail;
  if (!question) return;
  event.preventDefault();
  if (await ask("sure", question)) issueRequest(true);
});
