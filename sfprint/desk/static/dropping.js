// A file dropped on a card or a form is sent. One that misses must not take the place of the page.
import { all, on } from "./common.js";
import { send } from "./forms.js";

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
