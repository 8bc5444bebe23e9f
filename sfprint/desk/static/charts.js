// Joins the star chart of chart.js to the list, the search box and the choice of a course.
import { all, on } from "./common.js";

let chart = null; // the one that turns

on("fresh", ({ target }) => {
  const angles = chart && { yaw: chart.view.yaw, tilt: chart.view.tilt };
  if (target === document) chart = null;
  for (const svg of all("svg[data-chart]", target)) {
    const data = JSON.parse(svg.dataset.chart), view = JSON.parse(svg.dataset.view);
    if (view.still) starChart(svg, data, view);
    else chart = starChart(svg, data, { ...view, ...angles });
  }
  const search = target.querySelector("[data-search]");
  if (search?.value) narrow(search.value);
});

function narrow(typed) {
  const words = typed.toLowerCase().split(/\s+/), rows = all("[data-words]");
  for (const row of rows) row.hidden = !words.every(word => row.dataset.words.includes(word));
  const found = rows.filter(row => !row.hidden), narrowed = found.length < rows.length;
  document.querySelector("[data-found]").textContent = narrowed ? `${found.length} of ` : "";
  chart?.update({ lit: narrowed ? found.map(row => row.dataset.star) : null });
}

on("input", ({ target }) => {
  if (target.matches("[data-search]")) narrow(target.value);
  if (target.matches("[data-on-chart]")) chart?.update({ strong: [target.value] });
});

on("click", ({ target }) => {
  if (!target.matches("[data-above]")) return;
  const fromAbove = chart.view.tilt !== 90;
  target.ariaPressed = String(fromAbove);
  chart.update(fromAbove ? { tilt: 90, yaw: 0 } : { tilt: 36, yaw: -12 });
});

on("star", ({ detail: id }) => {
  const course = document.querySelector("[data-on-chart]");
  if (!course) return all("[data-words]").find(row => row.dataset.star === id)?.querySelector("a").click();
  if ([...course.options].some(option => option.value === id)) course.value = id;
  course.dispatchEvent(new Event("input", { bubbles: true }));
});
