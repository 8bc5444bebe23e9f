// Every page is made on the server. This sends forms without leaving the page, acts on the replies of replies.py,
// opens values for editing, and shows the page afresh when its files change.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const parsed = html => new DOMParser().parseFromString(html, "text/html");
const FOCUSABLE = "a[href], button, summary, input:not([type=hidden]), select, textarea, [tabindex='0']";
const SCROLLING = ".index > ul, .sheet, .page, .table, .stacks, .tray, .gauges, .start";
const CLOSED = "The desk does not answer. If it has been closed, open it again.";
let chart = null, waiting = 0, latest = null, startedAt = null, problems = 0;

async function busy(work) {
  document.documentElement.ariaBusy = String(++waiting > 0);
  try {
    return await work;
  } finally {
    document.documentElement.ariaBusy = String(--waiting > 0);
  }
}

// Pages

function prepare(within, angles) {
  for (const svg of all("svg[data-chart]", within)) {
    const view = JSON.parse(svg.dataset.view);
    const made = starChart(svg, JSON.parse(svg.dataset.chart), view.still ? view : { ...view, ...angles });
    if (!view.still) chart = made;
  }
  all("form", within).forEach(showWhatApplies);
  all("form[data-live][data-at-once]", within).forEach(form => preview(form, 0));
  // Printing starts by itself, but not twice running for the same files.
  const starting = within.querySelector("form[data-start]");
  if (starting && startedAt !== document.body.dataset.version) {
    startedAt = document.body.dataset.version;
    send(starting);
  }
}

const keyOf = form => [form.getAttribute("action"), form.elements.thing?.value, ...all("[name]", form).map(field => field.name)].join();
const isUnfinished = form => "typed" in form.dataset || form.matches(".editor:not([hidden])");

// On the same page, what was being typed, opened, scrolled to and focused stays so.
async function show(address, remember = false) {
  const url = new URL(address, location.href), same = url.href === location.href && !remember;
  latest = url;
  const page = parsed(await busy(fetch(url).then(response => response.text())));
  if (latest !== url) return; // another has been asked for since
  const focus = all(FOCUSABLE).indexOf(document.activeElement), link = document.activeElement.closest(".index a")?.getAttribute("href");
  const scrolled = all(same ? SCROLLING : ".index > ul").map(part => part.scrollTop);
  const opened = all("details[open]:not(.menu) > summary").map(summary => summary.textContent);
  const search = document.querySelector("[data-search]")?.value, angles = chart && { yaw: chart.view.yaw, tilt: chart.view.tilt };
  const unfinished = same ? all("form").filter(isUnfinished) : [];
  const notice = document.getElementById("notice");

  if (url.href !== location.href) history.pushState(null, "", url);
  document.title = page.title;
  document.body.replaceWith(page.body);
  document.getElementById("notice").replaceWith(notice);
  for (const form of unfinished) all("form").find(other => keyOf(other) === keyOf(form))?.replaceWith(form);
  if (same) all("details > summary").forEach(summary => { summary.parentNode.open ||= opened.includes(summary.textContent); });
  chart = null;
  if (!same) startedAt = null;
  prepare(document, angles);
  if (search && document.querySelector("[data-search]")) narrow(Object.assign(document.querySelector("[data-search]"), { value: search }));
  all(same ? SCROLLING : ".index > ul").forEach((part, at) => { part.scrollTop = scrolled[at] ?? 0; });
  if (!same) document.querySelector(".index [aria-current]")?.scrollIntoView({ block: "nearest" });
  const again = same ? all(FOCUSABLE)[focus] : all(".index a").find(other => other.getAttribute("href") === link);
  again?.focus({ preventScroll: true });
  if (document.activeElement === document.body && (focus >= 0 || !same)) document.getElementById("content")?.focus({ preventScroll: true });
}

let noticeTimer;
function notify(html) {
  const notice = document.getElementById("notice");
  notice.innerHTML = html;
  clearTimeout(noticeTimer);
  if (!notice.querySelector(".warnings, a")) noticeTimer = setTimeout(() => notice.matches(":hover, :focus-within") || notify(""), 9000);
}

async function watch() {
  const { here, version } = document.body.dataset;
  try {
    const status = here && !document.hidden && await (await fetch(`${here}/status`)).json();
    const bar = document.querySelector("progress");
    if (bar && status.progress) [bar.max, bar.value] = [status.progress[1], status.progress[0]];
    if (status && status.version !== version && version === document.body.dataset.version && !waiting) await show(location.href);
  } catch { /* closed or moved, which the next click will say */ }
  setTimeout(watch, document.querySelector("progress") ? 400 : 1500);
}

// Forms

function showWhatApplies(form) {
  for (const part of all("[data-when]", form)) {
    const [name, values] = part.dataset.when.split("=");
    part.disabled = part.hidden = !values.split(",").includes(form.elements[name].value);
  }
  for (const total of all("[data-ticked]", form)) {
    const pages = all("[data-pages]:checked", form).reduce((sum, box) => sum + Number(box.dataset.pages), 0);
    total.textContent = `${pages} page${pages === 1 ? "" : "s"}`;
  }
  for (const echo of all("[data-echo]", form)) echo.textContent = form.elements[echo.dataset.echo].value;
}

function report(form, reply, again) {
  all(".problem", form).forEach(old => old.remove());
  for (const field of all("[aria-invalid]", form)) ["aria-invalid", "aria-describedby"].forEach(name => field.removeAttribute(name));
  const shown = (reply.problems ?? []).map(({ field, text }) => {
    const named = all("[name]:is(select, textarea, input:not([type=hidden])):enabled", form);
    const akin = one => `${field}.`.startsWith(`${one.name}.`) || one.name.startsWith(`${field}.`);
    const only = named.length === 1 && named[0].checkVisibility() ? named[0] : null;
    const input = named.find(one => one.name === field) ?? named.find(akin) ?? only;
    const problem = Object.assign(document.createElement("div"), { className: "problem", role: "alert", id: `problem-${++problems}`, textContent: text });
    const foot = form.querySelector(".foot");
    if (input) {
      input.setAttribute("aria-invalid", "true");
      input.setAttribute("aria-describedby", problem.id);
      (input.closest(".field:not(label), td") ?? input.parentNode).append(problem);
      for (const details of all("details", form)) details.open ||= details.contains(input);
    } else if (foot) foot.before(problem);
    else notifyProblem(problem);
    return { problem, input };
  });
  if (reply.insist) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: reply.insist[1] });
    button.onclick = () => again({ [reply.insist[0]]: "true" });
    shown.at(-1).problem.append(button);
  }
  return shown[0];
}

// For a form that is only a button, and has no room for words.
function notifyProblem(problem) {
  notify(document.getElementById("empty-notice").innerHTML);
  clearTimeout(noticeTimer);
  document.querySelector("#notice .notice > div").append(problem);
}

async function post(address, body) {
  try {
    const response = await fetch(address, { method: "POST", body });
    if (response.headers.get("Content-Type") === "application/json") return await response.json();
    const page = parsed(await response.text());
    return { problems: [{ text: page.body.querySelector("main")?.textContent.trim() ?? page.body.textContent }] };
  } catch {
    return { problems: [{ text: CLOSED }] };
  }
}

function fill(form, reply) {
  if ("show" in reply) {
    const output = document.getElementById(form.dataset.output) ?? form.querySelector(".output");
    const focus = all("button", output).indexOf(document.activeElement);
    output.innerHTML = reply.show;
    all("button", output)[focus]?.focus();
    prepare(output, chart && { yaw: chart.view.yaw, tilt: chart.view.tilt });
  }
  for (const [name, values] of Object.entries(reply.fill ?? {})) values.forEach((value, at) => {
    all(`[name=${name}]:enabled`, form)[at].value = value;
    if (name === "dice") rollOn(form);
  });
}

async function send(form, button, extra = {}) {
  if (form.ariaBusy === "true") return;
  const body = new FormData(form, button);
  for (const [name, value] of Object.entries(extra)) body.append(name, value);
  form.asked = null;
  if (!("start" in form.dataset)) startedAt = null;
  form.ariaBusy = "true";
  const from = location.href;
  try {
    const reply = await busy(post(button?.getAttribute("formaction") ?? form.getAttribute("action"), body));
    const first = report(form, reply, more => send(form, button, { ...extra, ...more }));
    (first?.problem.querySelector("button") ?? first?.input)?.focus();
    first?.problem.scrollIntoView({ block: "nearest" });
    fill(form, reply);
    if (reply.show) form.querySelector(".output").scrollIntoView({ block: "nearest" });
    if (reply.last_page) return document.body.replaceWith(parsed(reply.last_page).body);
    if (reply.open) window.open(reply.open);
    if ("go" in reply && from === location.href) {
      if (form.matches(".editor")) close(form);
      delete form.dataset.typed;
      await show(reply.go || location.href, Boolean(reply.go));
    }
    if (reply.notice || ("go" in reply && !("start" in form.dataset))) notify(reply.notice);
  } finally {
    form.ariaBusy = null;
  }
}

// After a pause, so that it is not asked for at every letter. Only the latest is shown.
async function preview(form, pause) {
  const asked = form.asked = {};
  await busy(new Promise(resolve => setTimeout(resolve, pause)));
  const reply = form.asked === asked && await busy(post(form.dataset.live, new FormData(form)));
  if (form.asked !== asked) return;
  report(form, { problems: reply.problems });
  fill(form, reply);
}

// In a saving roll, doubles add and roll again.
function rollOn(form) {
  const dice = all(".doubles:enabled .die", form), pairs = [];
  for (let at = 0; at < dice.length; at += 2) pairs.push(dice.slice(at, at + 2));
  const last = pairs.findIndex(([one, other]) => !one.value || one.value !== other.value);
  if (last >= 0) pairs.slice(last + 1).flat().forEach(die => die.remove());
  else if (dice.length) dice.at(-1).after(...[1, 2].map(n => Object.assign(dice[0].cloneNode(), { value: "", ariaLabel: `Die ${dice.length + n}` })));
}

// Editing in place

function edit(value) {
  const form = value.closest(".editable").querySelector(":scope > .editor");
  if (form.toggleAttribute("hidden")) return close(form); // form.hidden may be a field of that name
  form.querySelector(FOCUSABLE).focus();
  form.scrollIntoView({ block: "nearest" });
}

function close(form) {
  form.toggleAttribute("hidden", true);
  form.reset();
  report(form, {});
  delete form.dataset.typed;
  form.parentNode.querySelector(".value")?.focus();
}

function insert(box, text) {
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

const hasUnsavedWords = () => document.querySelector("form[data-typed][action$='/edit']:not([data-at-change])");

function narrow(search) {
  const words = search.value.toLowerCase().split(/\s+/), rows = all("[data-words]");
  for (const row of rows) row.hidden = !words.every(word => row.dataset.words.includes(word));
  const found = rows.filter(row => !row.hidden);
  document.querySelector("[data-found]").textContent = found.length < rows.length ? `${found.length} of ` : "";
  chart?.update({ lit: found.length < rows.length ? found.map(row => row.dataset.star) : null });
}

// Events

const on = (type, handle) => document.addEventListener(type, handle);

on("submit", event => {
  event.preventDefault();
  send(event.target, event.submitter);
});

on("input", ({ target }) => {
  if (target.matches("[data-search]")) return narrow(target);
  const form = target.form;
  if (!form) return;
  form.dataset.typed = "";
  if (target.matches(".die")) {
    rollOn(form);
    if (target.value && target.nextElementSibling?.matches(".die")) target.nextElementSibling.focus();
  }
  if (target.matches("[data-on-chart]")) chart?.update({ strong: [...chart.view.strong.filter(id => id !== form.aim), form.aim = target.value] });
  showWhatApplies(form);
  if (form.dataset.live && !target.matches("[data-quiet]")) preview(form, 250);
});

on("change", ({ target }) => {
  if (target.form?.matches("[data-at-change]")) send(target.form);
});

on("click", event => {
  const { target } = event, link = target.closest("a[href^='?']");
  for (const menu of all(".menu[open]")) menu.open = menu.contains(target);
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    if (hasUnsavedWords() && !confirm("What you typed is not saved. Leave it?")) return;
    show(link.href, true).catch(() => { location = link.href; });
  } else if (target.closest(".value") && !target.closest("a")) edit(target.closest(".value"));
  else if (target.closest("[data-cancel]")) close(target.closest("form"));
  else if (target.matches("[data-insert]")) insert(target.form.elements[target.dataset.insert], `{${target.previousElementSibling.value}}`);
  else if (target.closest("[data-dismiss]")) notify("");
  else if (target.closest("[data-above]")) {
    target.ariaPressed = String(chart.view.tilt !== 90);
    chart.update(chart.view.tilt === 90 ? { tilt: 36, yaw: -12 } : { tilt: 90, yaw: 0 });
  }
});

on("keydown", event => {
  const { key, target } = event;
  if ((key === "Enter" || key === " ") && target.matches("[role=button].value")) {
    event.preventDefault();
    edit(target);
  } else if (key === "Escape") {
    if (target.closest(".editor")) close(target.closest(".editor"));
    else if (target.closest(".menu[open]")) Object.assign(target.closest(".menu"), { open: false }).firstElementChild.focus();
    else notify("");
  } else if (key === "Enter" && (event.ctrlKey || event.metaKey)) target.form?.requestSubmit();
});

on("star", ({ detail: id }) => {
  const course = document.querySelector("[data-on-chart]");
  if (!course) return all("[data-words]").find(row => row.dataset.star === id)?.querySelector("a").click();
  if ([...course.options].some(option => option.value === id)) course.value = id;
  course.dispatchEvent(new Event("input", { bubbles: true }));
});

// A file that misses its target must not take the place of the page.
on("dragover", event => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  for (const zone of all("[data-drop]")) zone.classList.toggle("dropping", zone.contains(event.target));
});
on("dragleave", () => all(".dropping").forEach(zone => zone.classList.remove("dropping")));
on("drop", event => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  const zone = event.target.closest("[data-drop]"), input = zone?.querySelector("[type=file]");
  if (!input) return;
  zone.classList.remove("dropping");
  input.files = event.dataTransfer.files;
  send(input.form);
});

addEventListener("beforeunload", event => hasUnsavedWords() && event.preventDefault());
addEventListener("popstate", () => location.hash || show(location.href, true));
prepare(document);
document.querySelector(".index [aria-current]")?.scrollIntoView({ block: "nearest" });
watch();
