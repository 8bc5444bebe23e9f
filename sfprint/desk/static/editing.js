// Opens a value for editing in place, and closes it and the menus again.
import { FOCUSABLE, all, on } from "./common.js";
import { notify } from "./notices.js";
import { clearProblems } from "./problems.js";

function toggleEditor(value) {
  const form = value.closest(".editable").querySelector(":scope > .editor");
  if (form.toggleAttribute("hidden")) return closeEditor(form); // form.hidden may be a field of that name
  form.querySelector(FOCUSABLE).focus();
  form.scrollIntoView({ block: "nearest" });
}

export function closeEditor(form) {
  form.toggleAttribute("hidden", true);
  form.reset();
  clearProblems(form);
  delete form.dataset.typed;
  form.parentNode.querySelector(".value")?.focus();
}

function insertName(button) {
  const box = button.form.elements[button.dataset.insert], id = button.previousElementSibling.value;
  box.setRangeText(`{${id}}`, box.selectionStart, box.selectionEnd, "end");
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function escape(target) {
  const editor = target.closest(".editor"), menu = target.closest(".menu[open]");
  if (editor) return closeEditor(editor);
  if (!menu) return notify("");
  menu.open = false;
  menu.firstElementChild.focus();
}

on("click", ({ target }) => {
  for (const menu of all(".menu[open]")) menu.open = menu.contains(target);
  if (target.closest(".value") && !target.closest("a")) toggleEditor(target.closest(".value"));
  else if (target.closest("[data-cancel]")) closeEditor(target.closest("form"));
  else if (target.matches("[data-insert]")) insertName(target);
});

on("keydown", event => {
  const { key, target } = event;
  if ((key === "Enter" || key === " ") && target.matches("[role=button].value")) {
    event.preventDefault();
    toggleEditor(target);
  } else if (key === "Escape") escape(target);
  else if (key === "Enter" && (event.ctrlKey || event.metaKey)) target.form?.requestSubmit();
});
