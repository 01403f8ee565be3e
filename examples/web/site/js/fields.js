// A menu's fields as controls.

import { html } from "./dom.js";
import { word } from "./words.js";

/** @import { Field, Input, Menu, Row } from "./types.js" */

/** @param {Row} field */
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

/** What the field's value means. @param {Row} field */
function explanationOf({ input, value, explanation = "" }) {
  if (input.type !== "list") return explanation;
  return input.offers.find((offer) => offer.value === value)?.explanation || explanation;
}

/**
 * A row that keeps the field's `value` up to date.
 * @param {Row} field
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

/** The values of a seat that are no level of the computer's. */
const NO_LEVELS = ["person", "none", "own"];

/** @param {Field} field */
function isSeat({ input }) {
  return input.type === "list" && input.offers.some(({ value }) => value === "person");
}

/** Who has a seat, and for the computer one scale of its levels. @param {Field} field */
function seatRows(field) {
  const all = field.input.type === "list" ? field.input.offers : [];
  const levels = all.filter(({ value }) => !NO_LEVELS.includes(value));
  const offers = all.filter((offer) => !levels.includes(offer));
  offers.splice(1, 0, { value: "computer", label: word("Computer"), explanation: "" });

  const chosen = levels.findIndex(({ value }) => value === field.value);
  const value = chosen >= 0 ? chosen : levels.findIndex((level) => level.value === "easy");
  const name = `${field.label}: ${word("Level")}`;
  const slider = html("input", { type: "range", name: `${field.key}-level`, max: levels.length - 1, value, "aria-label": name, "data-repeats": true });
  const words = html("small");
  const scale = html("div", { class: "scale" }, slider, words);
  const who = { ...field, input: /** @type {Input} */ ({ type: "list", offers }), value: chosen >= 0 ? "computer" : field.value };

  function update() {
    const level = levels[slider.valueAsNumber];
    scale.hidden = who.value !== "computer";
    field.value = scale.hidden ? who.value : level.value;
    words.replaceChildren(html("strong", {}, level.label), " ", level.explanation ?? "");
    slider.setAttribute("aria-valuetext", words.textContent ?? "");
  }
  slider.addEventListener("input", update);
  update();
  return html("div", {}, fieldRow(who, update), scale);
}

/**
 * A whole menu, whose rarer fields are folded away.
 * @param {Menu} menu
 * @param {string} problem why its choices were refused
 * @param {HTMLButtonElement[]} buttons
 * @param {() => void} onSubmit
 */
export function menuForm({ fields }, problem, buttons, onSubmit) {
  const ordered = [...fields.filter(({ key }) => key === "variant"), ...fields.filter(({ key }) => key !== "variant")];
  /** @param {string} section */
  const rows = (section) => ordered.filter((field) => field.section === section).map((field) => (isSeat(field) ? seatRows(field) : fieldRow(field)));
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
