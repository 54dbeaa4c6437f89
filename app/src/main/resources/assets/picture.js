// Draws a night's result as an image, which can be saved and sent even over plain HTTP, where the share API is missing.
import { all, one, onClick } from "./dom.js";

const [SCALE, MARGIN, LINE, GAP] = [2, 24, 34, 18];
const [INK, BAND, STRIPE] = ["#151c2c", "#111a30", "#f1f3f8"];

/** @typedef {{ text: string, right: boolean, bold: boolean }} Cell */

/**
 * Reads a table cell's text, without the calculation that unfolds under it.
 * @param {HTMLElement} cell
 * @returns {Cell}
 */
function cellOf(cell) {
  const text = (cell.querySelector("summary") ?? cell).textContent ?? "";
  return { text: text.replace(/\s+/g, " ").trim(), right: cell.matches(".number"), bold: cell.matches(".strong, h2") };
}

/** @param {boolean} bold */
const fontOf = (bold) => `${bold ? 700 : 400} 18px ${getComputedStyle(document.body).fontFamily}`;

/**
 * Reads one section of the result, and measures the width of each column.
 * @param {HTMLElement} section
 * @param {CanvasRenderingContext2D} pen
 */
function measure(section, pen) {
  const rows = all("tr, li", section).map((row) => (row.matches("li") ? [row] : all("th, td", row)).map(cellOf));
  pen.font = fontOf(true);
  const widths = (rows[0] ?? []).map((_, column) => GAP + Math.max(...rows.map((row) => pen.measureText(row[column]?.text ?? "").width)));
  return { title: cellOf(one("h2", section)).text, rows, widths, width: widths.reduce((sum, each) => sum + each, 0) };
}

/** @param {HTMLElement} result */
function draw(result) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const parts = all("section", result).map((section) => measure(section, pen));
  const title = result.dataset.title ?? "";
  const inner = Math.max(pen.measureText(title).width, ...parts.map((part) => part.width));
  canvas.width = SCALE * (inner + 2 * MARGIN);
  canvas.height = SCALE * LINE * parts.reduce((lines, part) => lines + part.rows.length + 1.5, 2.5);
  pen.scale(SCALE, SCALE);
  pen.textBaseline = "middle";

  /** @type {(colour: string, top: number, height: number) => void} */
  const band = (colour, top, height) => {
    pen.fillStyle = colour;
    pen.fillRect(0, top, canvas.width, height);
  };
  /** @type {(cell: Cell, x: number, y: number, colour?: string) => void} */
  const write = (cell, x, y, colour = INK) => {
    Object.assign(pen, { fillStyle: colour, font: fontOf(cell.bold), textAlign: cell.right ? "right" : "left" });
    pen.fillText(cell.text, x, y);
  };

  band("#fff", 0, canvas.height);
  band(BAND, 0, 2 * LINE);
  write({ text: title, right: false, bold: true }, MARGIN, LINE, "#ffb627");
  let y = 1.5 * LINE;
  for (const part of parts) {
    write({ text: part.title, right: false, bold: true }, MARGIN, (y += 1.5 * LINE), "#1d4fc4");
    for (const [at, row] of part.rows.entries()) {
      y += LINE;
      if (at % 2 === 0) band(STRIPE, y - LINE / 2, LINE);
      let x = MARGIN;
      for (const [column, cell] of row.entries()) {
        const width = part.widths[column] ?? 0;
        write(cell, cell.right ? x + width + inner - part.width : x, y);
        x += width;
      }
    }
  }
  return canvas;
}

onClick("[data-do=picture]", () =>
  draw(one("#result")).toBlob((png) => {
    if (!png) return;
    const address = URL.createObjectURL(png);
    one("#picture img").setAttribute("src", address);
    one("#picture a").setAttribute("href", address);
    one("#picture").hidden = false;
    one("#picture").scrollIntoView({ block: "start" });
  }),
);
