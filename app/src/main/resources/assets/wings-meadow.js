// Draws a game. The ground is painted once bare and once with seeds, and each frame copies only the changed tiles.
import { paintArrow, paintBird, paintEagle, paintGround, paintPowerUp, paintSeed } from "./wings-art.js";

/** @typedef {import("./wings-engine.js").View} View */
/** @typedef {import("./wings-engine.js").Flier} Flier */
/** @typedef {{x: number, y: number, start: number, text: string, seeds: number}} Burst */

const BURST_MS = 900;
const LARGEST_TILE = 96;

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

export class Meadow {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {View} view
   */
  constructor(canvas, view) {
    this.canvas = canvas;
    this.pen = penOf(canvas);
    this.bare = document.createElement("canvas");
    this.sown = document.createElement("canvas");
    this.tile = 1;
    this.height = 0;
    this.lastFrame = 0;
    /** The angle at which each flier points, the bird first. @type {number[]} */
    this.angles = [];
    /** @type {Burst[]} */
    this.bursts = [];
    /** The rows as the canvas shows them. @type {string[]} */
    this.painted = [];
    /** The tiles that were drawn over, which the next frame must repaint. @type {Set<number>} */
    this.covered = new Set();
    this.fit(view);
  }

  /** Resizes the canvas to fill its container. @param {View} view */
  fit(view) {
    const box = this.canvas.parentElement ?? this.canvas;
    const [columns, rows] = [view.rows[0].length, view.rows.length];
    const density = Math.min(2, devicePixelRatio);
    this.tile = Math.max(4, Math.floor(Math.min(box.clientWidth / columns, box.clientHeight / rows, LARGEST_TILE) * density));
    for (const canvas of [this.canvas, this.bare, this.sown]) Object.assign(canvas, { width: columns * this.tile, height: rows * this.tile });
    this.canvas.style.width = `${this.canvas.width / density}px`;
    this.paintGrounds(view.rows);
    this.painted = [];
    // The maze may have been transposed, which would leave the angles and bursts in the wrong place.
    this.angles = [];
    this.bursts = [];
  }

  /**
   * Paints both grounds. Every open tile gets a seed, because a retry brings the eaten seeds back.
   * @param {string[]} rows
   */
  paintGrounds(rows) {
    const [bare, sown, tile] = [penOf(this.bare), penOf(this.sown), this.tile];
    bare.scale(tile, tile);
    paintGround(bare, rows);
    sown.drawImage(this.bare, 0, 0);
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        sown.setTransform(tile, 0, 0, tile, (x + 0.5) * tile, (y + 0.5) * tile);
        if (row[x] !== "#") paintSeed(sown, x * 7 + y * 13);
      }
    });
  }

  /**
   * Starts the effects for a tick's events.
   * @param {View} before
   * @param {View} view
   * @param {number} now
   */
  notice(before, view, now) {
    const at = { x: view.bird.x / view.unit, y: view.bird.y / view.unit, start: now };
    if (view.events.includes("BONUS") || view.events.includes("POWER_UP")) this.bursts.push({ ...at, text: `+${view.score - before.score}`, seeds: 0 });
    if (view.events.includes("LOST")) this.bursts.push({ ...at, text: "", seeds: Math.min(24, before.seeds) });
  }

  /**
   * Draws a frame between two ticks. A share of 0 shows `before`, and a share of 1 shows `view`.
   * @param {View} before
   * @param {View} view
   * @param {number} share
   * @param {number} now
   */
  draw(before, view, share, now) {
    const ease = Math.min(1, Math.max(0, now - this.lastFrame) / 70);
    this.lastFrame = now;
    this.height += ((!view.power ? 0 : view.fading ? 0.65 + 0.3 * Math.sin(now / 70) : 1) - this.height) * ease;
    this.paintTiles(view, now);
    /** @type {(number: number, from: Flier, to: Flier, reach: number, paint: (angle: number) => void) => void} */
    const place = (number, from, to, reach, paint) => {
      const wanted = to.dx || to.dy ? Math.atan2(to.dy, to.dx) : (number ? Math.PI : -Math.PI) / 2;
      const angle = this.angles[number] ?? wanted;
      this.angles[number] = angle + Math.atan2(Math.sin(wanted - angle), Math.cos(wanted - angle)) * ease;
      this.moveTo((from.x + (to.x - from.x) * share) / view.unit, (from.y + (to.y - from.y) * share) / view.unit, reach);
      paint(this.angles[number]);
    };
    const bird = () => place(0, before.bird, view.bird, 1 + this.height, (angle) => paintBird(this.pen, angle, this.height, view.outcome === "lost" ? 0 : now));
    if (!view.power) bird();
    view.eagles.forEach((eagle, i) => place(i + 1, before.eagles[i], eagle, 1.15, (angle) => paintEagle(this.pen, angle, eagle, view.hunting && !view.power, now + i * 170)));
    if (view.power) bird();
    this.bursts = this.bursts.filter((burst) => now - burst.start < BURST_MS);
    this.bursts.forEach((burst) => this.paintBurst(burst, Math.max(0, now - burst.start) / BURST_MS));
  }

  /**
   * Shows where the bird is, with an arrow in each direction that the bird can go.
   * @param {View} view
   * @param {number[][]} ways
   * @param {number} now
   */
  pointOut(view, ways, now) {
    const far = 0.95 + 0.12 * Math.sin(now / 160);
    for (const [dx, dy] of ways) {
      this.moveTo(view.bird.x / view.unit + dx * far, view.bird.y / view.unit + dy * far, 0.5);
      paintArrow(this.pen, Math.atan2(dy, dx));
    }
  }

  /**
   * @param {View} view
   * @param {number} now
   */
  paintTiles(view, now) {
    const { pen, tile } = this;
    pen.resetTransform();
    view.rows.forEach((row, y) => {
      const isStale = (/** @type {number} */ x) => x < row.length && (row[x] === "o" || row[x] !== this.painted[y]?.[x] || this.covered.has(y * 1000 + x));
      const groundOf = (/** @type {number} */ x) => (".#".includes(row[x]) ? this.sown : this.bare);
      for (let x = 0; x < row.length; x++) {
        if (!isStale(x)) continue;
        // Neighbouring tiles with the same ground are copied in one call.
        const first = x;
        while (isStale(x + 1) && groundOf(x + 1) === groundOf(first)) x++;
        const [left, top, width] = [first * tile, y * tile, (x + 1 - first) * tile];
        pen.drawImage(groundOf(first), left, top, width, tile, left, top, width, tile);
      }
    });
    view.rows.forEach((row, y) => {
      for (let x = row.indexOf("o"); x >= 0; x = row.indexOf("o", x + 1)) {
        pen.setTransform(tile, 0, 0, tile, (x + 0.5) * tile, (y + 0.5) * tile);
        paintPowerUp(pen, now);
      }
    });
    this.painted = view.rows;
    this.covered.clear();
  }

  /**
   * Moves the pen to a position in tiles, and marks the tiles within reach for the next frame to repaint.
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   */
  moveTo(x, y, reach) {
    this.pen.setTransform(this.tile, 0, 0, this.tile, (x + 0.5) * this.tile, (y + 0.5) * this.tile);
    for (let row = Math.round(y - reach); row <= Math.round(y + reach); row++) {
      for (let column = Math.round(x - reach); column <= Math.round(x + reach); column++) this.covered.add(row * 1000 + column);
    }
  }

  /**
   * @param {Burst} burst
   * @param {number} age from 0 to 1
   */
  paintBurst(burst, age) {
    const pen = this.pen;
    pen.globalAlpha = 1 - age * age;
    for (let i = 0; i < burst.seeds; i++) {
      const far = (0.6 + (i % 4) * 0.5) * Math.sqrt(age);
      this.moveTo(burst.x + Math.cos(i * 2.4) * far, burst.y + Math.sin(i * 2.4) * far, 0.3);
      paintSeed(pen, i + age * 9);
    }
    this.moveTo(burst.x, Math.max(0, burst.y - 0.5 - age), 1.2);
    pen.scale(0.02, 0.02);
    Object.assign(pen, { font: "800 30px sans-serif", textAlign: "center", lineJoin: "round", lineWidth: 6, strokeStyle: "#173b25", fillStyle: "#fff6c9" });
    pen.strokeText(burst.text, 0, 0);
    pen.fillText(burst.text, 0, 0);
    pen.globalAlpha = 1;
  }
}
