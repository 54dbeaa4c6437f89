// Shows the progress of a long import.
import { one } from "./dom.js";
import "./upload.js";

const working = one("#working");
const form = one("#upload");
form.addEventListener("htmx:beforeRequest", () => (working.hidden = false));
form.addEventListener("htmx:beforeOnLoad", () => (working.hidden = true));
form.addEventListener("htmx:sendError", () => (working.hidden = true));

// Clear the date after an import, because the next file is probably from another day.
form.addEventListener("htmx:afterSwap", () => {
  if (form.querySelector("[data-stored]")) /** @type {HTMLInputElement} */ (one("[name=date]", form)).value = "";
});

setInterval(async () => {
  const answer = working.hidden ? null : await fetch("/desk/import/progress").catch(() => null);
  one("span", working).textContent = answer?.ok ? await answer.text() : "";
}, 500);
