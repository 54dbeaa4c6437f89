// Keeps a win until the player saves or discards it. It is in session storage, in case the player leaves the page.
import { all, one, onClick } from "./dom.js";

const STORED = `alley-wings-unsaved-${one("#game").dataset.number}`;
/** The forms that save a win. A page that shows a replay has no such forms. */
const forms = all("#unsaved")[0];

export const isUnsaved = () => Boolean(forms && !forms.hidden);

/** Returns the replay of an earlier unsaved win, and removes it, so that an invalid replay fails only once. */
export function takeUnsaved() {
  if (!forms) return null;
  const replay = sessionStorage.getItem(STORED);
  sessionStorage.removeItem(STORED);
  return replay;
}

/**
 * Shows the forms that save a win. The name field is not focused, because the player may still be pressing keys.
 * @param {{ replay: string, score: number }} win
 */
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
