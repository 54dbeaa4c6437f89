// Replaces the server's wings-win.js. In the pocket a win needs no name: each level's best score is saved at once.
import { all, one } from "./dom.js";
import { memory } from "./memory.js";

const level = one("#game").dataset.number ?? "";
/** @param {string | undefined} number */
const best = (number) => memory("localStorage", `alley-pocket-wings-best-${number}`);

function showBests() {
  for (const link of all(".levels a")) {
    const score = best(link.dataset.level).get();
    one("small", link).textContent = score ? `★ ${score}` : "";
  }
}

/** @param {{ replay: string, score: number }} win */
export function offerToSave({ score }) {
  const isBest = score > Number(best(level).get());
  if (isBest) best(level).set(String(score));
  one("#verdict").textContent = isBest ? (one("#verdict").dataset.best ?? "") : "";
  showBests();
}

export const isUnsaved = () => false;
export const takeUnsaved = () => null;
export function remindToSave() {}
export function askName() {}

memory("localStorage", "alley-pocket-wings-level").set(level);
showBests();
