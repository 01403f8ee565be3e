// Brings a view up to date with the changes that a server sends. The reference of `Changes` has the rules.

/** @import { View } from "../wasm/morris.js" */

/**
 * The view that some changes lead to. The first changes need no view before them. The old view stays
 * as it is, and shares with the new one whatever has not changed.
 * @param {View | undefined} view
 * @param {unknown} changes
 * @returns {View}
 */
export function applyChanges(view, changes) {
  return changed(view, changes);
}

/**
 * @param {any} old
 * @param {any} change
 * @returns {any}
 */
function changed(old, change) {
  if (Array.isArray(change)) return change.flatMap((piece) => itemsOf(old, piece));
  if (change === null || typeof change !== "object") return change;
  if ("=" in change) return change["="];

  const fields = Object.entries(change).map(([key, inner]) => [key, changed(old[key], inner)]);
  return { ...old, ...Object.fromEntries(fields) };
}

/** @type {(old: unknown[], piece: any) => unknown[]} */
function itemsOf(old, piece) {
  if (!Array.isArray(piece)) return [piece["="]];
  const [start, second] = piece;
  return typeof second === "number" ? old.slice(start, start + second) : [changed(old[start], second)];
}
