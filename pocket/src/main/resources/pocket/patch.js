/** @param {string} html */
export const fragment = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

/**
 * Gives an element other children by changing only what differs, so that a slow phone has little to draw again.
 * @param {Element} shown
 * @param {ParentNode} wanted
 */
export function patch(shown, wanted) {
  const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [at, old] of olds.entries()) {
    const next = news[at];
    if (!next) old.remove();
    else if (old.isEqualNode(next)) continue;
    else if (old instanceof Element && next instanceof Element && old.tagName === next.tagName) patchElement(old, next);
    else if (old instanceof Text && next instanceof Text) old.data = next.data;
    else old.replaceWith(next);
  }
  shown.append(...news.slice(olds.length));
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function patchElement(shown, wanted) {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  patch(shown, wanted);
}
