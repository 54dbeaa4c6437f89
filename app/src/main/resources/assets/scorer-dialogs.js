// The scorer's dialogs, which the server renders for the game on the screen.
import { all, onClick, one, showFault } from "./dom.js";
import { openFix } from "./fix.js";
import { drawIfNewer, series, state } from "./scorer-state.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#sheet-dialog"));
const content = one("#dialog");
let openedFor = "";
let sending = false;

/** The correction dialog's keypad, while that dialog is open. @type {import("./pad.js").Pad | undefined} */
export let fixPad;

/** Ignores a failed request, because page.js has already shown the error. */
const alreadyShown = () => undefined;

/** @param {string} below the dialog's path, relative to the match's address */
function open(below) {
  openedFor = state().match ?? "";
  return htmx.ajax("get", `${series}/${openedFor}/${below}`, "#dialog").catch(alreadyShown);
}

/**
 * @param {HTMLElement} form
 * @param {string} marks
 */
async function workOut(form, marks) {
  const query = new URLSearchParams({ marks, language: document.documentElement.lang });
  const reply = await fetch(`${form.dataset.preview}&${query}`, { headers: { "HX-Request": "true" } });
  return { status: reply.status, text: await reply.text() };
}

onClick("[data-dialog]", (button) => open(button.dataset.dialog ?? ""));
onClick(".frame button", ({ dataset: { player = "", frame = "" } }) => open(`frame?${new URLSearchParams({ player, frame })}`));
onClick("[data-post]", (button) => htmx.ajax("post", `${series}/${state().match}/${button.dataset.post}`, { source: one("#state"), swap: "none" }).catch(alreadyShown));

dialog.addEventListener("close", () => (fixPad = undefined));
document.addEventListener("htmx:afterSwap", (event) => {
  if (event.target !== content) return;
  fixPad = all("#fix", content).map((form) => openFix(form, (marks) => workOut(form, marks)))[0];
  if (!dialog.open) dialog.showModal();
});
document.addEventListener("htmx:configRequest", (event) => {
  const { headers, verb } = /** @type {CustomEvent} */ (event).detail;
  if ("follows" in one("#state").dataset) headers["Alley-Following"] = "yes";
  sending = verb === "post";
});
document.addEventListener("htmx:afterRequest", (event) => {
  const { successful, requestConfig, xhr } = /** @type {CustomEvent} */ (event).detail;
  sending = false;
  if (!successful || requestConfig.verb !== "post") return;
  dialog.close();
  // Draw the response at once: the next tap must follow this change, even if the event stream is late.
  drawIfNewer(xhr.responseText);
});
document.addEventListener("live:drawn", () => {
  if (dialog.open && !sending && state().match !== openedFor) {
    dialog.close();
    showFault(one("#state").dataset.movedOn ?? "");
  }
});
