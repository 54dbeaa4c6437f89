// The shapes of Wings Quest, seen from above. A tile is 1 wide, and a flier is drawn around 0, 0, facing right.

/** @typedef {CanvasRenderingContext2D} Pen */

const SHADOW = "#0c2a1240";
const PLUMAGE = { E: ["#4a2412", "#c2451f"], A: ["#2a2140", "#7d5fc4"], G: ["#4d3510", "#c9901c"] };
const EAGLE_WING = new Path2D("M.14 0Q.3 .3 .2 .52L.17 .86 .1 .62 .06 .88 .02 .62-.06 .84-.06 .58-.16 .75-.14 .5Q-.24 .3-.14 0Z");
const EAGLE_COVERTS = new Path2D("M.14 0Q.28 .3 .18 .52Q0 .46-.06 0Z");
const EAGLE_TAIL = new Path2D("M-.2-.06L-.52-.17-.56-.06-.57 0-.56 .06-.52 .17-.2 .06Z");
const BIRD_WING = new Path2D("M.13 0Q.24 .32-.14 .56Q-.1 .3-.13 0Z");
const BIRD_TAIL = new Path2D("M-.14-.06L-.48-.15-.34 0-.48 .15-.14 .06Z");
const BEAK = new Path2D("M0-.05Q.11-.04 .14 0Q.11 .04 0 .05Z");
const ARROW = new Path2D("M.32 0L-.2 .3-.08 0-.2-.3Z");
const FEATHER = new Path2D("M-.2 .24Q-.24-.16 .24-.26Q.22 .14-.14 .18Z");

/** @type {(pen: Pen, colour: string, x: number, y: number, long: number, wide?: number, angle?: number) => void} */
function oval(pen, colour, x, y, long, wide = long, angle = 0) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, long, wide, angle, 0, 2 * Math.PI);
  pen.fill();
}

/** @type {(pen: Pen, colour: string, shape: Path2D, x?: number, stretch?: number) => void} */
function fill(pen, colour, shape, x = 0, stretch = 1) {
  pen.save();
  pen.transform(1, 0, 0, stretch, x, 0);
  pen.fillStyle = colour;
  pen.fill(shape);
  pen.restore();
}

/**
 * Returns a pseudo-random number from 0 to 1 that is always the same for the same arguments.
 * @type {(x: number, y: number, turn: number) => number}
 */
const chance = (x, y, turn) => Math.abs(Math.sin(x * 127.1 + y * 311.7 + turn * 74.7) * 43758.5) % 1;

/** @type {(pen: Pen, rows: string[]) => void} */
export function paintGround(pen, rows) {
  const tiles = rows.flatMap((row, y) => [...row].map((tile, x) => ({ x: x + 0.5, y: y + 0.5, tree: tile === "#" })));
  const trees = tiles.filter((tile) => tile.tree);
  pen.fillStyle = "#9ccc65";
  pen.fillRect(0, 0, rows[0].length, rows.length);
  for (const { x, y } of tiles) oval(pen, chance(x, y, 0) < 0.5 ? "#b5dc7c40" : "#86bd5440", x, y, 0.5 + chance(x, y, 1) * 0.6);
  for (const { x, y } of tiles) {
    for (let i = 0; i < 6; i++) oval(pen, "#6fa84399", x + chance(x, y, i + 2) - 0.5, y + chance(x, y, i + 9) - 0.5, 0.012, 0.05, i - 2.5);
    if (chance(x, y, 20) < 0.3) oval(pen, chance(x, y, 21) < 0.5 ? "#ffffffb0" : "#f5b5d0", x + 0.33, y - 0.3, 0.028);
  }
  for (const { x, y } of trees) oval(pen, "#2c5a2255", x + 0.1, y + 0.13, 0.58);
  for (const { x, y } of trees) oval(pen, "#1b4d2a", x, y, 0.56);
  for (const { x, y } of trees) {
    const hue = 112 + chance(x, y, 22) * 30;
    for (let i = 0; i < 7; i++) {
      const angle = i * 0.9 + chance(x, y, 23) * 6;
      const [dx, dy] = [Math.cos(angle) * 0.27, Math.sin(angle) * 0.27];
      oval(pen, `hsl(${hue} 44% ${27 - (dx + dy) * 14}%)`, x + dx, y + dy, 0.23);
    }
    oval(pen, `hsl(${hue} 43% 33%)`, x - 0.04, y - 0.05, 0.27);
    oval(pen, `hsl(${hue - 12} 45% 41%)`, x - 0.12, y - 0.14, 0.13);
  }
}

/** @type {(pen: Pen, angle: number) => void} */
export function paintSeed(pen, angle) {
  oval(pen, "#6b3d12", 0, 0, 0.14, 0.095, angle);
  oval(pen, "#ffe9a8", 0, 0, 0.105, 0.06, angle);
}

/** Paints a golden feather in a pulsing glow. @type {(pen: Pen, now: number) => void} */
export function paintPowerUp(pen, now) {
  oval(pen, "#fffbe0c0", 0, 0, 0.39 + 0.05 * Math.sin(now / 220));
  fill(pen, "#f59e0b", FEATHER);
  oval(pen, "#9a4f07", -0.04, 0.04, 0.3, 0.014, -0.85);
}

/** @type {(pen: Pen, angle: number) => void} */
export function paintArrow(pen, angle) {
  pen.rotate(angle);
  Object.assign(pen, { lineJoin: "round", lineWidth: 0.12, strokeStyle: "#12409e" });
  pen.stroke(ARROW);
  fill(pen, "#fff", ARROW);
}

/**
 * Paints a flier's shadow, further away the higher it flies, then rotates and scales the pen for the flier.
 * @type {(pen: Pen, angle: number, lift: number, size: number, span: number) => void}
 */
function aloft(pen, angle, lift, size, span) {
  oval(pen, SHADOW, lift * 0.7, lift, 0.15, span, angle);
  oval(pen, SHADOW, lift * 0.7, lift, 0.36, 0.11, angle);
  pen.rotate(angle);
  pen.scale(size, size);
}

/** @type {(pen: Pen, angle: number, height: number, now: number) => void} */
export function paintBird(pen, angle, height, now) {
  const beat = 0.78 + 0.3 * Math.sin(now / 55);
  aloft(pen, angle, 0.16 + height * 0.7, 1.1 + height * 0.75, 0.45 * beat);
  if (height > 0.05) oval(pen, `rgb(255 240 160 / ${height * 0.45})`, 0, 0, 0.6);
  fill(pen, "#12409e", BIRD_TAIL);
  for (const side of [1, -1]) {
    fill(pen, "#12409e", BIRD_WING, 0, side * beat);
    fill(pen, "#58b7ff", BIRD_WING, 0.03, side * beat * 0.72);
  }
  oval(pen, "#1f74e8", 0, 0, 0.25, 0.14);
  fill(pen, "#ff8a1e", BEAK, 0.3);
  oval(pen, "#3d97ff", 0.2, 0, 0.13);
  for (const side of [1, -1]) {
    oval(pen, "#fff", 0.24, side * 0.075, 0.042);
    oval(pen, "#101828", 0.252, side * 0.077, 0.024);
  }
}

/** @type {(pen: Pen, angle: number, eagle: import("./wings-engine.js").Eagle, hunting: boolean, now: number) => void} */
export function paintEagle(pen, angle, eagle, hunting, now) {
  const [dark, bright] = PLUMAGE[eagle.kind];
  const beat = hunting ? 0.8 + 0.17 * Math.sin(now / 110) : 0.93 + 0.04 * Math.sin(now / 400);
  pen.globalAlpha = eagle.paid ? 0.5 : 1;
  aloft(pen, angle, 0.18, 1, 0.75 * beat);
  fill(pen, "#f7f3e8", EAGLE_TAIL);
  for (const side of [1, -1]) {
    fill(pen, dark, EAGLE_WING, 0, side * beat);
    fill(pen, bright, EAGLE_COVERTS, 0, side * beat);
  }
  oval(pen, dark, 0, 0, 0.32, 0.13);
  fill(pen, "#ffc400", BEAK, 0.4);
  oval(pen, "#fffdf5", 0.3, 0, 0.14, 0.1);
  for (const side of [1, -1]) oval(pen, hunting ? "#c40000" : "#222", 0.36, side * 0.055, 0.035, 0.015, -side * 0.6);
  pen.globalAlpha = 1;
}
