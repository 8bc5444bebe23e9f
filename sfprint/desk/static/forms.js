// Sends a form without leaving the page, and acts on the replies of replies.py. A form may have:
//
//   data-live       an address that previews it as it is typed, and with data-at-once from the start
//   data-output     the id of where a preview goes, if that is not its .output
//   data-at-change  to be sent when a field changes
//   data-start      to be sent by itself
import { all, announceFresh, busy, on, parsed } from "./common.js";
import { offerMoreDice } from "./dice.js";
import { closeEditor } from "./editing.js";
import { notify, withProgress } from "./notices.js";
import { show } from "./pages.js";
import { showProblems } from "./problems.js";

const CLOSED = "The desk does not answer. If it has been closed, open it again.";
const TYPING_PAUSE = 250; // milliseconds
const latestPreview = new WeakMap(), latestChange = new WeakMap();
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
let startedAt = null; // the version of the files for which a form was last sent by itself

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

function showOutput(form, reply) {
  if ("show" in reply) {
    const output = document.getElementById(form.dataset.output) ?? form.querySelector(".output");
    const focus = all("button", output).indexOf(document.activeElement);
    output.innerHTML = reply.show;
    all("button", output)[focus]?.focus();
    announceFresh(output);
  }
  for (const [name, values] of Object.entries(reply.fill ?? {})) {
    values.forEach((value, at) => {
      all(`[name=${name}]:enabled`, form)[at].value = value;
      if (name === "dice") offerMoreDice(form);
    });
  }
}

const scrollToOutput = form => form.querySelector(".output").scrollIntoView({ block: "nearest" });

async function actOn(reply, form, from) {
  showOutput(form, reply);
  if (reply.show) scrollToOutput(form);
  if (reply.last_page) return document.body.replaceWith(parsed(reply.last_page).body);
  if (reply.open) window.open(reply.open);
  if ("go" in reply && from === location.href) {
    if (form.matches(".editor")) closeEditor(form);
    if (!latestChange.has(form)) delete form.dataset.typed;
    await show(reply.go);
  }
  if (reply.notice || ("go" in reply && !("start" in form.dataset))) notify(reply.notice);
}

export async function send(form, button, extra = {}) {
  if (form.ariaBusy === "true") return;
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new FormData(form, button), from = location.href;
  for (const [name, value] of Object.entries(extra)) body.append(name, value);
  latestPreview.delete(form);
  if (!("start" in form.dataset)) startedAt = null;
  form.ariaBusy = "true";
  try {
    const reply = await busy(withProgress(post(address, body)));
    const first = showProblems(form, reply, more => send(form, button, { ...extra, ...more }));
    (first?.problem.querySelector("button") ?? first?.field)?.focus();
    first?.problem.scrollIntoView({ block: "nearest" });
    await actOn(reply, form, from);
  } finally {
    form.ariaBusy = null;
  }
}

// After a pause, so that it is not asked for at every letter. Only the latest is shown.
async function preview(form, wait) {
  const mine = {}, isLatest = () => latestPreview.get(form) === mine;
  latestPreview.set(form, mine);
  await busy(pause(wait));
  const reply = isLatest() && await busy(post(form.dataset.live, new FormData(form)));
  if (!isLatest()) return;
  showProblems(form, { problems: reply.problems });
  showOutput(form, reply);
  if (form.contains(document.activeElement) && document.activeElement.matches(".die")) scrollToOutput(form);
}

// Arrow keys change a choice several times on their way, and the last change may still be being saved.
async function sendOnceSettled(form) {
  const mine = {};
  latestChange.set(form, mine);
  do await pause(TYPING_PAUSE); while (form.ariaBusy === "true");
  if (latestChange.get(form) !== mine) return;
  latestChange.delete(form);
  await send(form);
}

on("fresh", ({ target }) => {
  all("form", target).forEach(showWhatApplies);
  all("form[data-live][data-at-once]", target).forEach(form => preview(form, 0));
  const starting = target.querySelector("form[data-start]");
  if (starting && startedAt !== document.body.dataset.version) {
    startedAt = document.body.dataset.version;
    send(starting);
  }
});

on("leaving", () => { startedAt = null; });

on("submit", event => {
  event.preventDefault();
  send(event.target, event.submitter);
});

on("input", ({ target }) => {
  const form = target.form;
  if (!form) return;
  form.dataset.typed = "";
  showWhatApplies(form);
  if (form.dataset.live && !target.matches("[data-quiet]")) preview(form, TYPING_PAUSE);
});

on("change", ({ target }) => {
  if (target.form?.matches("[data-at-change]")) busy(sendOnceSettled(target.form));
});
