// Forms that send files once for a preview and again to store them.
import { all } from "./dom.js";

/** @type {WeakSet<File>} */
const copies = new WeakSet();
/** The field whose change waits for a press to end. @type {Element | null} */
let waiting = null;
let pressed = false;

/** @param {Element} field */
const announce = (field) => field.dispatchEvent(new Event("change", { bubbles: true }));

/**
 * A browser refuses to send a file that was saved again, and takes choosing it again for no change.
 * With a copy, what is stored is what was previewed, and the file can be chosen anew.
 * @param {HTMLInputElement} field
 */
async function copyFiles(field) {
  const held = new DataTransfer();
  for (const file of [...(field.files ?? [])]) {
    const copy = await file.arrayBuffer().then((bytes) => new File([bytes], file.name), () => file);
    copies.add(copy);
    held.items.add(copy);
  }
  field.files = held.files;
  announce(field);
}

/**
 * Keeps the column that was just picked where it is on the screen, whatever the new preview has above it.
 * @param {HTMLElement} form
 */
function keepPickInPlace(form) {
  let restore = () => {};
  form.addEventListener("htmx:beforeSwap", () => {
    const pick = document.activeElement;
    const was = pick?.matches(".picker [id]") ? pick.getBoundingClientRect() : null;
    restore = () => {
      const fresh = document.getElementById(pick?.id ?? "");
      if (!was || !fresh) return;
      fresh.closest(".scroll")?.scrollBy(fresh.getBoundingClientRect().left - was.left, 0);
      scrollBy(0, fresh.getBoundingClientRect().top - was.top);
    };
  });
  form.addEventListener("htmx:afterSwap", () => restore());
}

for (const form of all("form.upload")) {
  keepPickInPlace(form);
  form.addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if ([...(field.files ?? [])].some((file) => !copies.has(file))) {
      event.stopPropagation();
      copyFiles(field);
    } else if (pressed && field.matches("input")) {
      // Leaving a field for a button would redraw the form under the pointer.
      event.stopPropagation();
      waiting = field;
    }
  }, true);

  // A preview must not cut short the request that stores.
  form.addEventListener("htmx:beforeRequest", ({ target }) => {
    if (target !== form) waiting = null;
    form.inert = target !== form;
  });
  form.addEventListener("htmx:beforeOnLoad", () => (form.inert = false));
  form.addEventListener("htmx:sendError", () => (form.inert = false));
}

addEventListener("mousedown", () => (pressed = true), true);
addEventListener("mouseup", () => {
  pressed = false;
  setTimeout(() => {
    if (waiting) announce(waiting);
    waiting = null;
  });
}, true);
