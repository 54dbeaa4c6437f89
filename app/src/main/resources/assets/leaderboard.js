// Turns the pages of a leaderboard on a TV, which nobody can scroll. A phone shows the whole list.
import { all, one } from "./dom.js";

const PAGE_MS = 8000;
let page = 0;

function show() {
  const rows = all("#leaders p");
  rows.forEach((row) => (row.hidden = false));
  if (!rows[0] || !matchMedia("(min-width: 900px)").matches) return;
  const perPage = Math.max(1, Math.floor(one("#leaders").clientHeight / rows[0].offsetHeight));
  const pages = Math.ceil(rows.length / perPage);
  page %= pages;
  rows.forEach((row, at) => (row.hidden = Math.floor(at / perPage) !== page));
  one("#page-number").textContent = pages > 1 ? `${page + 1} / ${pages}` : "";
}

setInterval(() => {
  page++;
  show();
}, PAGE_MS);
document.addEventListener("live:drawn", show);
addEventListener("resize", show);
show();
