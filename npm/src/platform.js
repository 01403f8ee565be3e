// What differs between a browser and Node.js. Neither takes an import, so a bundler needs no setting.

/** One of Node.js's own modules. A browser has none. @type {(name: string) => any} */
export function builtIn(name) {
  return /** @type {any} */ (globalThis).process?.getBuiltinModule?.(name);
}

/**
 * Loads a WebAssembly module. A browser fetches it, and Node.js cannot fetch a file.
 * @type {(init: (options?: any) => Promise<unknown>, name: string) => Promise<unknown>}
 */
export function load(init, name) {
  const here = import.meta.url;
  const bytes = builtIn("fs")?.readFileSync(new URL(`../wasm/${name}_bg.wasm`, here));
  return init(bytes && { module_or_path: bytes });
}
