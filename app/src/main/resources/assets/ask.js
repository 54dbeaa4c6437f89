// Questions in the page's own dialogs. The server refuses what needs the host's word, such as an amendment, with the
// question; the dialog named after the refusal's code asks it, and the request is sent again with that dialog's header.
import { all, one } from "./dom.js";

/** @param {string} line a name, a tab and the box's label. A line with no tab is only text. */
function tickBox(line) {
  const [name = "", text] = line.split("\t");
  if (text === undefined) return line;
  const label = Object.assign(document.createElement("label"), { className: "check" });
  label.append(Object.assign(document.createElement("input"), { type: "checkbox", value: name }), text);
  return label;
}

/** @param {string | null} code a refusal's */
export const dialogFor = (code) => all("dialog[data-header]").find((dialog) => dialog.id === code);

/** @param {HTMLElement[]} dialogs those that the host has said yes to */
export function answers(dialogs) {
  const headers = Object.fromEntries(dialogs.map((dialog) => [dialog.dataset.header, "yes"]));
  const ticked = dialogs.flatMap((dialog) => /** @type {HTMLInputElement[]} */ (all(":checked", dialog)));
  return { headers, different: ticked.map((box) => box.value) };
}

/**
 * @param {string} id the dialog's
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
