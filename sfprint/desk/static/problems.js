// Puts each of a reply's problems beside its field.
import { all } from "./common.js";
import { notifyProblem } from "./notices.js";

let made = 0;

export function clearProblems(form) {
  all(".problem", form).forEach(old => old.remove());
  for (const field of all("[aria-invalid]", form)) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

// The one of that name, or one within it or around it, or else the form's only one.
function fieldFor(form, name) {
  const fields = all("[name]:is(select, textarea, input:not([type=hidden])):enabled", form);
  const akin = field => `${name}.`.startsWith(`${field.name}.`) || field.name.startsWith(`${name}.`);
  const only = fields.length === 1 && fields[0].checkVisibility() ? fields[0] : null;
  return fields.find(field => field.name === name) ?? fields.find(akin) ?? only;
}

function showProblem(form, { field: name, text }) {
  const field = fieldFor(form, name), foot = form.querySelector(".foot");
  const problem = Object.assign(document.createElement("div"), { className: "problem", role: "alert", id: `problem-${++made}`, textContent: text });
  if (field) {
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", problem.id);
    (field.closest(".field:not(label), td") ?? field.parentNode).append(problem);
    for (const details of all("details", form)) details.open ||= details.contains(field);
  } else if (foot) foot.before(problem);
  else notifyProblem(problem); // the form is only a button, and has no room for words
  return { problem, field };
}

// If the refusal can be overruled, `again` sends the form with the field that does so. Returns the first problem.
export function showProblems(form, { problems = [], insist }, again) {
  clearProblems(form);
  const shown = problems.map(problem => showProblem(form, problem));
  if (insist) {
    const [name, label] = insist;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: label });
    button.onclick = () => again({ [name]: "true" });
    shown.at(-1).problem.append(button);
  }
  return shown[0];
}
