// Draws a chart of a bowler's scores and their moving average.
import { all } from "./dom.js";
import uPlot from "./uplot.js";

for (const box of all("#trend")) {
  /** @type {[number[], number[], number[], string[]]} */
  const [games, scores, averages, dates] = JSON.parse(box.dataset.points ?? "");
  const colour = (/** @type {string} */ name) => getComputedStyle(box).getPropertyValue(name);
  const axis = { stroke: colour("--soft"), grid: { stroke: colour("--well") }, ticks: { show: false } };
  const size = () => ({ width: box.clientWidth, height: 210 });
  const rounded = (/** @type {unknown} */ _, /** @type {number | null} */ value) => (value === null ? "–" : Math.round(value * 10) / 10);
  const dated = (/** @type {unknown} */ _, /** @type {number | null} */ game) => (game === null ? "–" : `${game} ${dates[games.indexOf(game)]}`);
  const plot = new uPlot(
    {
      ...size(),
      scales: { x: { time: false } },
      axes: [{ ...axis, size: 28, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 5e3, 1e4, 5e4, 1e5] }, { ...axis, size: 38 }],
      series: [
        { label: box.dataset.game, value: dated },
        { label: box.dataset.score, value: rounded, stroke: colour("--link"), paths: () => null, points: { show: true, size: 5, fill: colour("--link") } },
        { label: box.dataset.average, value: rounded, stroke: colour("--accent"), width: 3, points: { show: false } },
      ],
    },
    [games, scores, averages],
    box,
  );
  new ResizeObserver(() => plot.setSize(size())).observe(box);
}
