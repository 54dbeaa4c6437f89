// Fits the maze to the screen. The engine never sees a transposed maze, so replays are the same on every screen.

/** @typedef {import("./wings-engine.js").View} View */

/** The x and y step for each direction letter. @type {Record<string, number[]>} */
export const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
/** The direction letter that each letter becomes when rows and columns are swapped. @type {Record<string, string>} */
export const TRANSPOSED = { U: "L", L: "U", D: "R", R: "D" };

/** @type {<T extends import("./wings-engine.js").Flier>(flier: T) => T} */
const transposedFlier = (flier) => ({ ...flier, x: flier.y, y: flier.x, dx: flier.dy, dy: flier.dx });

/** Returns a view with rows and columns swapped. @type {(view: View) => View} */
export function transposed(view) {
  const rows = [...view.rows[0]].map((_, x) => view.rows.map((row) => row[x]).join(""));
  return { ...view, rows, bird: transposedFlier(view.bird), eagles: view.eagles.map(transposedFlier) };
}

/** Whether the maze is wide and its box is tall, or the reverse. @type {(view: View, box: HTMLElement) => boolean} */
export function liesAcross(view, box) {
  return (view.rows[0].length - view.rows.length) * (box.clientWidth - box.clientHeight) < 0;
}

/** Returns the letters of the directions in which no tree blocks the bird. @type {(view: View) => string[]} */
export function openWays({ bird, rows, unit }) {
  const [x, y] = [Math.round(bird.x / unit), Math.round(bird.y / unit)];
  return Object.keys(STEPS).filter((letter) => (rows[y + STEPS[letter][1]]?.[x + STEPS[letter][0]] ?? "#") !== "#");
}
