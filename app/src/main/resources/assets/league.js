// The keyboard in a league's grids, and word of whether a card is saved.
import { all, one, onClick, showFault } from "./dom.js";

/** The score cell that was used last. @type {HTMLInputElement | null} */
let latest = null;

/**
 * Moves up or down a column. Enter goes on from the last bowler to the top of the next game.
 * @param {HTMLInputElement} cell
 * @param {number} step
 * @param {boolean} wrap
 */
function move(cell, step, wrap) {
  const rows = all("tbody tr", cell.closest("table") ?? document);
  const scoring = wrap && cell.name.startsWith("game");
  const used = rows.filter((row) => !scoring || row.contains(cell) || /** @type {HTMLInputElement} */ (one("input", row)).value);
  const names = scoring ? all("input", rows[0]).slice(1).map((input) => input.getAttribute("name")) : [cell.name];
  const cells = names.flatMap((name) => used.map((row) => one(`[name=${name}]`, row)));
  const nextCard = scoring ? cell.form?.nextElementSibling?.querySelector("[name=game1]") : null;
  const next = cells[cells.indexOf(cell) + step] ?? nextCard;
  if (next instanceof HTMLElement) next.focus();
  else if (wrap) cell.blur();
}

document.addEventListener("keydown", (event) => {
  const cell = event.target;
  if (!(cell instanceof HTMLInputElement) || !cell.closest(".grid") || event.isComposing) return;
  // A name's arrows belong to its list of suggestions.
  const step = event.key === "Enter" ? (event.shiftKey ? -1 : 1) : cell.list ? 0 : { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    move(cell, step, event.key === "Enter");
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.closest(".grid")) {
    target.select();
    latest = target;
  }
});

// A phone's number pad has no letters. From a name, the word fills each empty game of that row.
onClick("[data-fill]", (button) => {
  if (!latest || latest.form !== button.closest("form")) return;
  const games = /** @type {HTMLInputElement[]} */ (all("[name^=game]", latest.closest("tr") ?? document));
  for (const cell of latest.name === "bowler" ? games.filter((game) => !/^\d/.test(game.value)) : [latest]) cell.value = button.dataset.fill ?? "";
  latest.dispatchEvent(new Event("change", { bubbles: true }));
  latest.focus();
});

onClick("[data-do=more-rows]", () => {
  const last = one("#roster tbody tr:last-child");
  for (let count = 0; count < 8; count++) {
    const row = /** @type {HTMLElement} */ (last.cloneNode(true));
    row.querySelectorAll("input").forEach((input) => (input.value = ""));
    last.parentElement?.append(row);
  }
});

// Over plain HTTP there is no clipboard API.
onClick("[data-do=copy]", (button) => {
  /** @type {HTMLTextAreaElement} */ (one("#chat")).select();
  if (document.execCommand("copy")) button.textContent = button.dataset.done ?? "";
});

for (const card of all(".score-card")) {
  card.addEventListener("htmx:afterRequest", (event) => {
    const { successful, xhr } = /** @type {CustomEvent} */ (event).detail;
    const stranger = one(".stranger", card);
    card.classList.toggle("unsaved", !successful);
    one(".bad", card).textContent = successful ? "" : xhr.responseText || document.body.dataset.unreachable;
    stranger.hidden = xhr.getResponseHeader("Alley-Code") !== "not-on-roster";
    if (successful) /** @type {HTMLInputElement} */ (one("input", stranger)).checked = false;
  });
  card.addEventListener("htmx:responseError", (event) => event.stopPropagation());
}

// Nothing is started, published or left while a card says that it isn't saved.
for (const button of all("[data-needs-saving]")) {
  button.addEventListener("htmx:beforeRequest", (event) => {
    const unsaved = all(".unsaved")[0];
    if (unsaved) {
      event.preventDefault();
      event.stopPropagation();
      unsaved.scrollIntoView({ block: "center" });
      showFault(one(".bad", unsaved).textContent ?? "");
    }
  });
}
