// Shows a page without leaving this one, and shows it afresh when its files change.
import { FOCUSABLE, all, announceFresh, busy, isBusy, on, parsed } from "./common.js";

const LISTS = ".index > ul, .keeps-place", COLUMNS = ".index > ul, .sheet, .page, .table, .printed, .tray, .gauges, .start";
let latest = null;

const keyOf = form => [form.getAttribute("action"), form.elements.thing?.value, ...all("[name]", form).map(field => field.name)].join();
const isUnfinished = form => "typed" in form.dataset || form.matches(".editor:not([hidden])");
const hasUnsavedWords = () => document.querySelector("form[data-typed][action$='/edit']:not([data-at-change])");
const focusContent = () => document.getElementById("content")?.focus({ preventScroll: true });

export const scrollToCurrent = () => all(":is(.index, .keeps-place) [aria-current]").forEach(link => link.scrollIntoView({ block: "nearest" }));

// Puts the new body in place. The notice and the search stay, and so does the scrolling of these `columns`.
function replaceBody(page, columns, alsoKeep = () => {}) {
  const scrolled = all(columns).map(column => column.scrollTop);
  const notice = document.getElementById("notice"), search = document.querySelector("[data-search]")?.value ?? "";
  document.title = page.title;
  document.body.replaceWith(page.body);
  document.getElementById("notice").replaceWith(notice);
  for (const box of all("[data-search]")) box.value = search;
  alsoKeep();
  announceFresh(document);
  all(columns).forEach((column, at) => { column.scrollTop = scrolled[at] ?? 0; });
}

// What was being typed, opened, scrolled to and focused stays so.
function renew(page) {
  const focus = all(FOCUSABLE).indexOf(document.activeElement), unfinished = all("form").filter(isUnfinished);
  const opened = all("details[open]:not(.menu) > summary").map(summary => summary.textContent);
  replaceBody(page, COLUMNS, () => {
    for (const form of unfinished) all("form").find(other => keyOf(other) === keyOf(form))?.replaceWith(form);
    for (const summary of all("details > summary")) summary.parentNode.open ||= opened.includes(summary.textContent);
  });
  all(FOCUSABLE)[focus]?.focus({ preventScroll: true });
  if (focus >= 0 && document.activeElement === document.body) focusContent();
}

function moveTo(page, url) {
  const link = document.activeElement.closest(".index a")?.getAttribute("href");
  if (url.href !== location.href) history.pushState(null, "", url);
  document.dispatchEvent(new Event("leaving"));
  replaceBody(page, LISTS);
  scrollToCurrent();
  all(".index a").find(other => other.getAttribute("href") === link)?.focus({ preventScroll: true });
  if (document.activeElement === document.body) focusContent();
}

// With no address, this page again.
export async function show(address) {
  const url = latest = new URL(address || location.href, location.href);
  const page = parsed(await busy(fetch(url).then(response => response.text())));
  if (latest !== url) return; // another has been asked for since
  if (address) moveTo(page, url);
  else renew(page);
}

export async function watch() {
  const { here, version } = document.body.dataset;
  try {
    const status = here && !document.hidden && await (await fetch(`${here}/status`)).json();
    const bar = document.querySelector("progress");
    if (bar && status.progress) [bar.max, bar.value] = [status.progress[1], status.progress[0]];
    if (status && status.version !== version && version === document.body.dataset.version && !isBusy()) await show();
  } catch { /* closed or moved, which the next click will say */ }
  setTimeout(watch, document.querySelector("progress") ? 400 : 1500);
}

on("click", event => {
  const link = event.target.closest("a[href^='?']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (hasUnsavedWords() && !confirm("What you typed is not saved. Leave it?")) return;
  show(link.href).catch(() => { location = link.href; });
});

addEventListener("beforeunload", event => hasUnsavedWords() && event.preventDefault());
addEventListener("popstate", () => location.hash || show(location.href));
