
// Added to the end of a release's backend.js, whose `wasm` and `__wbg_get_imports` it uses.
// A call to a function that was split off lands on a placeholder, which loads them all and carries on.

/** @type {WebAssembly.Instance | undefined} */
let rest;

/** @returns {ArrayBuffer} A worker may wait for the network, which wasm in mid-call has to. */
function fetchRest() {
  const request = new XMLHttpRequest();
  request.open('GET', 'REST_FILE', false);
  request.responseType = 'arraybuffer';
  request.send();
  return request.response;
}

/** Joins the rest on ahead of need, for when it is in the cache. */
export async function loadRest() {
  const module = await WebAssembly.compile(await (await fetch('REST_FILE')).arrayBuffer());
  rest ??= new WebAssembly.Instance(module, { primary: wasm });
}

const placeholder = new Proxy({}, {
  get: (_, slot) => (/** @type {unknown[]} */ ...args) => {
    const tables = Object.values(wasm).filter((table) => table instanceof WebAssembly.Table && slot < table.length);
    const before = tables.map((table) => table.get(slot));
    rest = new WebAssembly.Instance(new WebAssembly.Module(fetchRest()), { primary: wasm });
    // The rest has put its functions where the placeholders were.
    return tables.map((table) => table.get(slot)).find((now, at) => now !== before[at])(...args);
  },
});

const ownImports = __wbg_get_imports;
__wbg_get_imports = () => ({ ...ownImports(), placeholder });
