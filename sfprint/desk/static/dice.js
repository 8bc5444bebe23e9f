// The boxes for the table's dice.
import { all, on } from "./common.js";

// In a saving roll, doubles add and roll again.
export function offerMoreDice(form) {
  const dice = all(".doubles:enabled .die", form), pairs = [];
  for (let at = 0; at < dice.length; at += 2) pairs.push(dice.slice(at, at + 2));
  const last = pairs.findIndex(([one, other]) => !one.value || one.value !== other.value);
  const emptyDie = number => Object.assign(dice[0].cloneNode(), { value: "", ariaLabel: `Die ${number}` });
  if (last >= 0) pairs.slice(last + 1).flat().forEach(die => die.remove());
  else if (dice.length) dice.at(-1).after(emptyDie(dice.length + 1), emptyDie(dice.length + 2));
}

on("input", ({ target }) => {
  if (!target.matches(".die")) return;
  offerMoreDice(target.form);
  if (target.value && target.nextElementSibling?.matches(".die")) target.nextElementSibling.select();
});
