// The sounds of Wings Quest.
import { play } from "./sound.js";

/** @type {Record<string, import("./sound.js").Tune>} */
const TUNES = {
  SEED: ["sine", 0.06, [15]],
  POWER_UP: ["triangle", 0.07, [3, 7, 10, 15, 19]],
  POWER_WARNING: ["square", 0.11, [10, 3, 10, 3]],
  POWER_ENDED: ["triangle", 0.09, [10, 5, -2]],
  BONUS: ["triangle", 0.08, [15, 22, 27]],
  WON: ["triangle", 0.14, [3, 7, 10, 15, 10, 15, 19]],
  LOST: ["sawtooth", 0.15, [7, 1, -5, -12]],
};
const SCALE = [0, 2, 4, 7, 9];
const MUTED = "alley-wings-muted";

export const isMuted = () => localStorage.getItem(MUTED) === "yes";

export function toggleMute() {
  localStorage.setItem(MUTED, isMuted() ? "no" : "yes");
}

/**
 * @param {string} event
 * @param {number} seeds how many seeds the bird holds, which picks the note for a seed
 */
export function sound(event, seeds) {
  if (!isMuted() && TUNES[event]) play(TUNES[event], event === "SEED" ? SCALE[seeds % SCALE.length] : 0);
}
