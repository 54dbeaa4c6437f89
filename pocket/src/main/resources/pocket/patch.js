// Patches the DOM by changing only what differs, so that a slow phone has little to repaint.

/** @typedef {(() => void)[]} Steps */

/**
 * Compares an element's contents with new HTML, and returns a function that applies the differences.
 * @param {Element} shown
 * @param {string} html
 */
export function patchFor(shown, html) {
  /** @type {Steps} */
  const steps = [];
  compareChildren(shown, Object.assign(document.createElement("template"), { innerHTML: html }).content, steps);
  return () => steps.forEach((step) => step());
}

/**
 * @param {Element} shown
 * @param {ParentNode} wanted
 * @param {Steps} steps
 */
function compareChildren(shown, wanted, steps) {
  let [old, next] = [shown.firstChild, wanted.firstChild];
  for (; old || next; [old, next] = [old?.nextSibling ?? null, next?.nextSibling ?? null]) {
    const [from, to] = [old, next];
    if (!to) steps.push(() => from?.remove());
    else if (!from) steps.push(() => shown.append(to));
    else if (from.isEqualNode(to)) continue;
    else if (from instanceof Element && to instanceof Element && from.tagName === to.tagName) compareElements(from, to, steps);
    else if (from instanceof Text && to instanceof Text) steps.push(() => (from.data = to.data));
    else steps.push(() => from.replaceWith(to));
  }
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 * @param {Steps} steps
 */
function compareElements(shown, wanted, steps) {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) steps.push(() => shown.removeAttribute(name));
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (shown.getAttribute(name) !== value) steps.push(() => shown.setAttribute(name, value));
  }
  compareChildren(shown, wanted, steps);
}
