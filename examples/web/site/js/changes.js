// Brings a view up to date with the changes that a server sends. The reference of `Changes` has the rules.

/**
 * The old value stays as it is, and shares with the new one whatever has not changed.
 * @param {any} old
 * @param {any} change
 * @returns {any}
 */
export function changed(old, change) {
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
