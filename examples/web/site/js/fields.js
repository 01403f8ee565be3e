// A menu's fields as controls.

import { html } from "./dom.js";

/** @import { Field } from "./types.js" */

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
