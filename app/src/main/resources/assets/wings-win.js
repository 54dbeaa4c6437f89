// A win waits here until the player saves it or says not to. It outlasts the page, in case they leave first.
import { all, one, onClick } from "./dom.js";

const STORED = `alley-wings-unsaved-${one("#game").dataset.number}`;
/** A page that shows a replay has none. */
const forms = all("#unsaved")[0];

export const isUnsaved = () => Boolean(forms && !forms.hidden);

/** The replay of a win that an earlier page left unsaved. It is taken out, so that one the engine refuses fails only once. */
export function takeUnsaved() {
  if (!forms) return null;
  const replay = sessionStorage.getItem(STORED);
  sessionStorage.removeItem(STORED);
  return replay;
}

/** The name field gets no focus, because the player's fingers are still steering. @param {{ replay: string, score: number }} win */
export function offerToSave({ replay }) {
  sessionStorage.setItem(STORED, replay);
  one("#replay").setAttribute("value", replay);
  one("#verdict").textContent = "";
  forms.hidden = false;
  one("#onward").hidden = true;
}

export function remindToSave() {
  one("#verdict").textContent = one("#verdict").dataset.unsaved ?? "";
  forms.scrollIntoView({ block: "nearest" });
}

export function askName() {
  one("#player").focus();
}

function settle() {
  sessionStorage.removeItem(STORED);
  /** @type {HTMLInputElement} */ (one("#player")).value = "";
  all(":focus", forms)[0]?.blur();
  forms.hidden = true;
  one("#onward").hidden = false;
}

forms?.addEventListener("htmx:afterRequest", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.successful) settle();
});
onClick("[data-do=discard]", () => {
  one("#verdict").textContent = "";
  settle();
});
one("#scores").addEventListener("click", (event) => {
  if (isUnsaved() && event.target instanceof Element && event.target.closest("a")) {
    event.preventDefault();
    remindToSave();
  }
});
