// A menu's fields as controls.

import { html } from "./dom.js";
import { word } from "./words.js";

/** @import { Field, Menu } from "./types.js" */

/** @param {Field} field */
function controlFor({ key, input, value }) {
  if (input.type === "list") {
    const select = html("select", { name: key }, ...input.offers.map((offer) => new Option(offer.label, offer.value)));
    select.value = value;
    return select;
  }
  if (input.type === "switch") {
    const checkbox = html("input", { name: key, type: "checkbox" });
    checkbox.checked = value === "yes";
    return checkbox;
  }
  return html("input", { name: key, type: "text", value, maxlength: 40, autocomplete: "off" });
}

/** What the field's value means. @param {Field} field */
function explanationOf({ input, value, explanation = "" }) {
  if (input.type !== "list") return explanation;
  return input.offers.find((offer) => offer.value === value)?.explanation || explanation;
}

/**
 * A row that keeps the field's `value` up to date.
 * @param {Field} field
 * @param {(value: string) => void} [onChange]
 */
export function fieldRow(field, onChange) {
  const control = controlFor(field);
  const explanation = html("small", {}, explanationOf(field));

  control.addEventListener("input", () => {
    const isSwitch = control instanceof HTMLInputElement && control.type === "checkbox";
    field.value = isSwitch ? (control.checked ? "yes" : "no") : control.value;
    explanation.textContent = explanationOf(field);
    onChange?.(field.value);
  });
  return html("label", { class: "field" }, html("span", {}, field.label), control, explanation);
}

/**
 * A whole menu, whose rarer fields are folded away.
 * @param {Menu} menu
 * @param {string} problem why its choices were refused
 * @param {HTMLButtonElement[]} buttons
 * @param {() => void} onSubmit
 */
export function menuForm({ fields }, problem, buttons, onSubmit) {
  /** @param {string} section */
  const rows = (section) => fields.filter((field) => field.section === section).map((field) => fieldRow(field));
  /** @type {(section: string, label: string) => HTMLElement} */
  const fold = (section, label) => html("details", {}, html("summary", {}, word(label)), ...rows(section));
  const folds = [fold("names", "Names"), fold("rules", "OtherRules")].filter((it) => it.childElementCount > 1);

  const trouble = html("p", { class: "trouble", role: "alert" }, ...(problem ? [problem] : []));
  const footer = html("div", { class: "footer" }, trouble, html("div", { class: "row" }, ...buttons));
  const form = html("form", {}, ...rows("main"), ...folds, footer);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return form;
}
