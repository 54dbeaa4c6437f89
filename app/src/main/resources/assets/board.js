// The board's celebrations, and its toolbar, which is hidden on a TV until the mouse moves.
import "./board-fit.js";
import { all, onClick, one } from "./dom.js";
import { memory } from "./memory.js";
import { play, wakeSound } from "./sound.js";

const sound = memory("localStorage", "alley-board-sound");
const CONFETTI = 70;
const RESTING_MS = 3000;

/** @type {Record<string, import("./sound.js").Tune>} */
const TUNES = {
  spare: ["triangle", 0.1, [3, 10]],
  strike: ["square", 0.07, [-9, 3, 7, 10, 15]],
  split: ["triangle", 0.09, [15, -2, 15, -2, 10, 22]],
  streak: ["square", 0.08, [3, 7, 10, 5, 9, 12, 7, 11, 14, 19]],
  perfect: ["square", 0.12, [3, 3, 3, 10, 7, 10, 15, 19, 22, 27]],
  winner: ["triangle", 0.15, [3, 7, 10, 15, 10, 15, 19]],
};

const soundIsOn = () => sound.get() === "on";

function showSound() {
  const button = one("[data-do=sound]");
  button.textContent = button.dataset[soundIsOn() ? "on" : "off"] ?? "";
  if (soundIsOn()) wakeSound();
}

/** @param {HTMLElement} over */
function throwConfetti(over) {
  for (let number = 0; number < CONFETTI; number++) {
    const piece = document.createElement("i");
    piece.className = `confetti colour-${number % 12}`;
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.animationDelay = `${Math.random() * 3}s`;
    over.append(piece);
  }
}

document.addEventListener("live:drawn", () => {
  for (const lane of all(".lane.fresh")) {
    const winners = all(".winners", lane)[0];
    const cheer = all(".cheer", lane)[0]?.dataset.kind;
    const tune = TUNES[winners && cheer !== "perfect" ? "winner" : (cheer ?? "")];
    if (winners) throwConfetti(winners);
    if (tune && soundIsOn()) play(tune);
  }
});

onClick("[data-do=sound]", () => {
  sound.set(soundIsOn() ? "off" : "on");
  showSound();
});

let resting = 0;
for (const kind of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(kind, () => {
    if (soundIsOn()) wakeSound();
    document.body.classList.add("pointing");
    clearTimeout(resting);
    resting = setTimeout(() => document.body.classList.remove("pointing"), RESTING_MS);
  });
}
showSound();

if (new URLSearchParams(location.search).has("print")) addEventListener("load", () => print());
