// The menu for a new game, and the how-to-play page.

import { byId, html } from "./svg.js";

/** @import { Field } from "./types.js" */
/** @import { Game } from "../pkg/bindings.js" */

/** Only the first game of a file is loaded, and this is one byte more than a game may have. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {Field} field */
function row({ name, label, value, options }) {
  const choices = options.map(([key, text]) => html("option", key === value ? { value: key, selected: "" } : { value: key }, text));
  const control = options.length ? html("select", { name }, ...choices) : html("input", { name, type: "checkbox" });
  control.toggleAttribute("checked", value === "true");
  return html("label", {}, label, control);
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {string} language
 * @param {() => void} changed
 */
export function openMenu(game, name, language, changed) {
  const fields = /** @type {Field[]} */ (JSON.parse(game.menu(language)));
  const [menu, file] = [dialog("menu"), /** @type {HTMLInputElement} */ (byId("file"))];
  byId("usual").replaceChildren(...fields.filter((field) => !field.rare).map(row));
  byId("rare").replaceChildren(...fields.filter((field) => field.rare).map(row));
  byId("problem").textContent = "";

  /** Closes the menu if the change succeeds, and otherwise says why not. @param {() => void} change */
  function attempt(change) {
    try {
      change();
      menu.close();
      changed();
    } catch (error) {
      byId("problem").textContent = error instanceof Error ? error.message : String(error);
    }
  }
  menu.onsubmit = (event) => {
    event.preventDefault();
    const choices = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    attempt(() => game.start(JSON.stringify(choices), language));
  };
  for (const command of ["resign", "draw"]) byId(command).onclick = () => attempt(() => game.act(command, ""));
  byId("export").onclick = () => {
    const href = URL.createObjectURL(new Blob([game.record()], { type: "text/plain" }));
    html("a", { href, download: `${name}.pgn` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  };
  byId("load").onclick = () => file.click();
  file.onchange = async () => {
    const bytes = await file.files?.[0]?.slice(0, MOST_BYTES).arrayBuffer();
    file.value = "";
    if (bytes) attempt(() => game.load(new Uint8Array(bytes), language));
  };
  menu.showModal();
}

/**
 * @template P
 * @param {{title: string, text: string, picture: P}[]} tips
 * @param {(picture: P) => SVGElement} draw
 */
export function openGuide(tips, draw) {
  byId("tips").replaceChildren(...tips.map((tip) => html("section", {}, draw(tip.picture), html("h3", {}, tip.title), html("p", {}, tip.text))));
  dialog("guide").showModal();
}

for (const button of document.querySelectorAll("[data-close]")) button.addEventListener("click", () => button.closest("dialog")?.close());
