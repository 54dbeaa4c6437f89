// The maze as the screen shows it. The engine knows only the level as its file has it, so replays are the same on every screen.

/** @typedef {import("./wings-engine.js").View} View */

/** The step across and down for each of the engine's letters. @type {Record<string, number[]>} */
export const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
/** What each letter becomes when rows and columns change places. @type {Record<string, string>} */
export const TRANSPOSED = { U: "L", L: "U", D: "R", R: "D" };

/** @type {<T extends import("./wings-engine.js").Flier>(flier: T) => T} */
const transposedFlier = (flier) => ({ ...flier, x: flier.y, y: flier.x, dx: flier.dy, dy: flier.dx });

/** The same moment with rows for columns. @type {(view: View) => View} */
export function transposed(view) {
  const rows = [...view.rows[0]].map((_, x) => view.rows.map((row) => row[x]).join(""));
  return { ...view, rows, bird: transposedFlier(view.bird), eagles: view.eagles.map(transposedFlier) };
}

/** Whether one of the maze and its box is wide and the other tall. @type {(view: View, box: HTMLElement) => boolean} */
export function liesAcross(view, box) {
  return (view.rows[0].length - view.rows.length) * (box.clientWidth - box.clientHeight) < 0;
}

/** The letters of the ways in which no tree is next to the bird. @type {(view: View) => string[]} */
export function openWays({ bird, rows, unit }) {
  const [x, y] = [Math.round(bird.x / unit), Math.round(bird.y / unit)];
  return Object.keys(STEPS).filter((letter) => (rows[y + STEPS[letter][1]]?.[x + STEPS[letter][0]] ?? "#") !== "#");
}
