// Edits the rows of a line-up, when a series is started and between its games.
import { all, onClick, one } from "./dom.js";

const names = () => all(".line-up [name=name]").filter((each) => each instanceof HTMLInputElement);

function addRow() {
  const list = one(".line-up");
  list.append(/** @type {HTMLTemplateElement} */ (list.nextElementSibling).content.cloneNode(true));
}

/** Adds an empty row once the last row has a name, until the line-up is full. */
function keepAnEmptyRow() {
  const rows = names();
  if (rows[rows.length - 1].value.trim() && rows.length < Number(one(".line-up").dataset.growsTo)) addRow();
}

/** @param {Element} inRow */
function ownFields(inRow) {
  return /** @type {HTMLInputElement[]} */ (all("[name=handicap], [name=own]", inRow.closest("li") ?? inRow));
}

/** @param {Element} details */
function unfold(details) {
  details.closest("form")?.classList.toggle("unfolded", details.hasAttribute("open"));
}

/** @param {string} name */
function addName(name) {
  const empty = names().find((input) => !input.value.trim());
  if (empty && !names().some((input) => input.value === name)) empty.value = name;
  keepAnEmptyRow();
}

onClick("[data-name]", ({ dataset: { name = "" } }) => addName(name));
// The form tells the server which names were picked from the list, because in open play a typed name is a new bowler.
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.matches("[data-pick]") || !target.value) return;
  const typedAlready = names().find((input) => `${target.value} (`.toLowerCase().startsWith(`${input.value.trim().toLowerCase()} (`));
  if (typedAlready) typedAlready.value = target.value;
  addName(target.value);
  target.after(Object.assign(document.createElement("input"), { type: "hidden", name: "picked", value: target.value }));
  target.value = "";
});
onClick("[data-move-up]", (button) => {
  const row = button.closest("li");
  row?.after(row.previousElementSibling ?? "");
});
onClick("[data-drop]", (button) => button.closest("li")?.remove());
onClick("[data-add-row]", () => {
  addRow();
  names().pop()?.focus();
});

document.addEventListener("input", ({ target }) => {
  const name = names().find((input) => input === target);
  if (!name?.parentElement) return;
  keepAnEmptyRow();
  // A handicap and bumpers belong to a bowler, so a substitute starts without them.
  if (name.defaultValue && !name.dataset.swapped) {
    name.dataset.swapped = "yes";
    for (const own of ownFields(name)) [own.dataset.was, own.value] = [own.value, ""];
    all(".same", name.parentElement)[0]?.removeAttribute("hidden");
    name.form?.querySelector("[data-unfolds]")?.setAttribute("open", "");
  }
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.name !== "same") return;
  for (const own of ownFields(target)) own.value = target.checked ? (own.dataset.was ?? "") : "";
});

// Enter moves to the next name. In an empty row, Enter starts the game.
document.addEventListener("keydown", (event) => {
  const rows = names();
  const at = rows.findIndex((input) => input === event.target);
  if (event.key !== "Enter" || event.isComposing || !rows[at]?.value.trim() || !rows[at + 1]) return;
  event.preventDefault();
  rows[at + 1].focus();
});

document.addEventListener("toggle", ({ target }) => target instanceof Element && target.matches("[data-unfolds]") && unfold(target), { capture: true });
all("[data-unfolds]").forEach(unfold);
if (all("#start").length && !names()[0].value) names()[0].focus();
