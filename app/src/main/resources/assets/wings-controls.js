// Keys and swipes for Wings Quest. A turn is the letter of its direction on the screen: U, D, L or R.

const SWIPE_PIXELS = 18;
/** The turns by physical key code, so that the keys also work while typing Hangul. @type {Record<string, string>} */
const TURNS = { ArrowUp: "U", KeyW: "U", ArrowDown: "D", KeyS: "D", ArrowLeft: "L", KeyA: "L", ArrowRight: "R", KeyD: "R" };

/**
 * @param {(letter: string) => void} turn
 * @param {Record<string, () => void>} commands the commands by key code
 */
export function onKeys(turn, commands) {
  /**
   * Keys that were pressed for the game. Their repeats go to the game even if a field gets the focus.
   * @type {Set<string>}
   */
  const held = new Set();
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const forControl = target.matches("input") || (["Enter", "Space"].includes(event.code) && target.matches("a, button"));
    if (!event.repeat) held.delete(event.code);
    if (event.ctrlKey || event.metaKey || event.altKey || (forControl && !held.has(event.code))) return;
    const [letter, command] = [TURNS[event.code], commands[event.code]];
    if (!letter && !command) return;
    event.preventDefault();
    held.add(event.code);
    if (letter) turn(letter);
    else if (!event.repeat) command();
  });
}

/**
 * Reports swipes. A finger can steer several times without lifting.
 * @param {HTMLElement} area
 * @param {(letter: string) => void} turn
 */
export function onSwipes(area, turn) {
  /** @type {PointerEvent | null} */
  let start = null;
  area.addEventListener("pointerdown", (event) => (start = event));
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (start = null));
  area.addEventListener("pointermove", (event) => {
    if (!start) return;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    if (Math.abs(dx) > Math.abs(dy)) turn(dx > 0 ? "R" : "L");
    else turn(dy > 0 ? "D" : "U");
    start = event;
  });
}
