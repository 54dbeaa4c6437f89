// The scorer's keys. The server says which are legal; while it can't, all are offered.
import { all, onClick, one } from "./dom.js";
import { draw, isInTouch } from "./live.js";
import { Outbox } from "./outbox.js";

/** A tap that is saved sooner than this is never shown as waiting. */
const GRACE_MS = 600;

const series = one("#state").dataset.series ?? "";
const dialog = /** @type {HTMLDialogElement} */ (one("dialog"));
const state = () => one(".state").dataset;
const outbox = new Outbox(series, (html) => (html && isNewer(html) ? draw(html) : refresh()));
let deckShown = sessionStorage.getItem("deck") === "true";
let tappedAt = 0;
let drawn = "";

/**
 * A reply and the stream race each other, so an older board may arrive after a newer one.
 * @param {string} html
 */
function isNewer(html) {
  const other = one(".state", new DOMParser().parseFromString(html, "text/html"));
  const lead = Number(other.dataset.game) - Number(state().game) || Number(other.dataset.version) - Number(state().version);
  // The host can change what a board says, as by typing a league's score, without changing its match.
  const words = (/** @type {HTMLElement} */ board) => board.textContent?.replace(/\s/g, "");
  return lead > 0 || (lead === 0 && words(other) !== words(one(".state")));
}

/**
 * @param {HTMLElement} box
 * @param {string[]} labels
 * @param {string} why
 */
function listTaps(box, labels, why) {
  box.hidden = labels.length === 0;
  one(".taps", box).replaceChildren(...labels.map((label) => Object.assign(document.createElement("b"), { textContent: label })));
  one(".why", box).textContent = why;
}

const standing = () => all("[data-pin][aria-pressed=true]").map((pin) => Number(pin.dataset.pin)).sort((a, b) => a - b);

function refresh() {
  const { waiting, refused, why } = outbox.contents;
  const blind = !isInTouch() || waiting.length > 0;
  const late = !isInTouch() || outbox.stuck || Date.now() - tappedAt >= GRACE_MS;
  /** @type {(list: string | undefined, item: string | undefined) => boolean} */
  const has = (list, item) => (list ?? "").split(" ").includes(item ?? "");

  for (const key of all(".pad [data-action]")) {
    const { action, value } = key.dataset;
    const legal = action === "ball" ? has(state().legal, value) : has(state().can, action);
    // The 10 key would move the others under a fast thumb, so it is offered blind only after a pause.
    key.toggleAttribute("disabled", !legal && !(blind && (late || value !== "10")));
  }
  for (const pin of all("[data-pin]")) pin.toggleAttribute("disabled", !blind && !has(state().rack, pin.dataset.pin));
  const record = one("#record");
  record.textContent = standing().length ? `${record.dataset.some} ${standing().join("-")}` : (record.dataset.none ?? "");

  const over = !state().legal && !blind;
  one("#next").hidden = !over;
  one("#keys").hidden = over || deckShown;
  one("#deck").hidden = over || !deckShown;
  one("#to-deck").hidden = deckShown;
  one("#to-keys").hidden = !deckShown;
  listTaps(one("#waiting"), late ? waiting.map((each) => each.label) : [], outbox.trouble);
  listTaps(one("#refused"), refused, why);

  const board = `${state().match} ${state().version} ${deckShown}`;
  if (board !== drawn) all(".line.up")[0]?.scrollIntoView({ block: "nearest" });
  drawn = board;
}

/**
 * @param {string} action
 * @param {string} value
 * @param {string} label
 */
function tap(action, value, label) {
  for (const pin of all("[data-pin]")) pin.setAttribute("aria-pressed", "false");
  if (outbox.contents.waiting.length === 0) tappedAt = Date.now();
  outbox.add({ match: state().match ?? "", version: Number(state().version), action, value, label });
  setTimeout(refresh, GRACE_MS + 10);
}

onClick(".pad [data-action]", (key) => tap(key.dataset.action ?? "", key.dataset.value ?? "", key.textContent?.trim() ?? ""));
onClick("#record", (key) => tap("ball", `L${standing().join("-") || "-"}`, standing().length ? `(${standing().join("-")})` : (key.textContent ?? "")));
onClick("[data-pin]", (pin) => {
  pin.setAttribute("aria-pressed", String(pin.getAttribute("aria-pressed") !== "true"));
  refresh();
});
onClick("#to-deck, #to-keys", () => {
  deckShown = !deckShown;
  sessionStorage.setItem("deck", String(deckShown));
  refresh();
  one(deckShown ? "#to-keys" : "#to-deck").focus();
});
onClick("#dismiss", () => outbox.dismiss());
onClick("[data-dialog]", (button) => htmx.ajax("get", `${series}/${state().match}/${button.dataset.dialog}`, "#dialog"));
onClick("[data-move-up]", (button) => {
  const row = button.closest("li");
  row?.after(row.previousElementSibling ?? "");
});

// A handicap is its bowler's, so someone who is swapped in starts without it.
document.addEventListener("input", ({ target }) => {
  const handicap = target instanceof HTMLInputElement && target.matches(".order [name=name]") ? target.parentElement?.querySelector("[name=handicap]") : null;
  if (handicap instanceof HTMLInputElement && handicap.value === handicap.defaultValue) handicap.value = "";
});
onClick("[data-drop]", (button) => button.closest("li")?.remove());
onClick("[data-add-row]", () => {
  one(".order").append(/** @type {HTMLTemplateElement} */ (one("#dialog template")).content.cloneNode(true));
  one(".order li:last-child input").focus();
});

/**
 * Shows a frame's dialog with the marks that have been tapped so far.
 * @param {string} match its address
 * @param {DOMStringMap} place
 * @param {string} marks
 */
function fix(match, { player = "", frame = "" }, marks) {
  return htmx.ajax("get", `${match}/frame?${new URLSearchParams({ player, frame, marks })}`, "#dialog");
}

onClick(".frame button", (frame) => fix(`${series}/${state().match}`, frame.dataset, ""));
onClick("#fix button, #fix-clear", async ({ dataset: { value } }) => {
  const shown = one("#fix").dataset;
  await fix(shown.path ?? "", shown, value ? `${shown.marks ?? ""}${value}|` : "");
  // The keys were drawn anew, and someone on a keyboard must not lose their place.
  if (!dialog.contains(document.activeElement)) all("#fix button:enabled, #fix-clear")[0]?.focus();
});

document.addEventListener("keydown", (event) => {
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const value = event.key === "0" ? "-" : event.key.toUpperCase();
  const key = event.key === "Backspace" ? one("[data-action=undo]") : all("#keys button").find((each) => each.dataset.value === value);
  if (key) event.preventDefault();
  key?.click();
});

document.addEventListener("htmx:afterSwap", (event) => {
  if (event.target === one("#dialog") && !dialog.open) dialog.showModal();
});
document.addEventListener("htmx:afterRequest", (event) => {
  const { successful, requestConfig, xhr } = /** @type {CustomEvent} */ (event).detail;
  if (!successful || requestConfig.verb !== "post") return;
  dialog.close();
  // The next tap must follow this change, even if the stream has yet to bring it.
  if (requestConfig.path.includes("/changes") && isNewer(xhr.responseText)) draw(xhr.responseText);
});
document.addEventListener("live:arrived", (event) => {
  // After a gap the server's word is final, even if it is older, as it is when a backup was restored.
  if (isInTouch() && !isNewer(/** @type {CustomEvent} */ (event).detail)) event.preventDefault();
});
document.addEventListener("live:changed", () => {
  refresh();
  if (isInTouch() && outbox.stuck) void outbox.send();
});
refresh();
void outbox.send();
