// Loads the pieces of wasm that a page needs. The site builder puts an import of `initSync` above
// this, and below it one export for each split point: `export const … = loader(initSync, ["a", "b"]);`

/** @type {Map<string, Promise<void>>} */
const packs = new Map();

/**
 * A pack is wasm modules laid end to end, each after its length. Instantiating one fills its part of
 * the main module's memory and function table, so each pack must be loaded only once.
 * @param {string} name
 * @param {WebAssembly.Exports} main
 */
async function unpack(name, main) {
  const bytes = await (await fetch(new URL(name, import.meta.url))).arrayBuffer();
  const compiling = [];
  for (let start = 0; start < bytes.byteLength || !start; ) {
    const length = new DataView(bytes).getUint32(start, true);
    compiling.push(WebAssembly.compile(new Uint8Array(bytes, start + 4, length)));
    start += 4 + length;
  }
  for (const module of await Promise.all(compiling)) await WebAssembly.instantiate(module, { __wasm_split: main });
}

/**
 * @param {() => WebAssembly.Exports} mainExports
 * @param {string[]} names
 * @returns {(callback: number, data: number) => Promise<void>} what `wasm_split_helpers` calls
 */
export function loader(mainExports, names) {
  return async (callback, data) => {
    const main = mainExports();
    const load = (/** @type {string} */ name) => {
      // A failure is forgotten, so that the student can try again.
      const loading = packs.get(name) ?? unpack(name, main).catch((error) => (packs.delete(name), Promise.reject(error)));
      packs.set(name, loading);
      return loading;
    };
    const arrived = await Promise.all(names.map(load)).then(() => true, () => false);
    /** @type {WebAssembly.Table} */ (main.__indirect_function_table).get(callback)(data, arrived);
  };
}
