// The one notice that floats over the page.
import { on } from "./common.js";

const SHOWN_FOR = 9000, PATIENCE = 800; // milliseconds
const notice = () => document.getElementById("notice");
let timer;

// One that has a warning or a link stays until it is dismissed.
export function notify(html) {
  notice().innerHTML = html;
  clearTimeout(timer);
  if (notice().querySelector(".warnings, a, progress")) return;
  timer = setTimeout(() => notice().matches(":hover, :focus-within") || notify(""), SHOWN_FOR);
}

export function notifyProblem(problem) {
  notify(document.getElementById("empty-notice").innerHTML);
  clearTimeout(timer);
  notice().querySelector(".notice > div").append(problem);
}

// If the work is slow, and the page has no bar of its own.
export async function withProgress(work) {
  const bar = document.getElementById("working-notice").innerHTML;
  const slow = setTimeout(() => document.querySelector("progress") || notify(bar), PATIENCE);
  try {
    return await work;
  } finally {
    clearTimeout(slow);
    notice().querySelector(".working")?.remove();
  }
}

on("click", ({ target }) => target.closest("[data-dismiss]") && notify(""));
