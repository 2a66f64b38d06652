// first-moves.mjs FOLDER: plays the first moves of a first visit on the instrumented backend in FOLDER,
// and writes there the profile of which functions ran. Whatever it leaves out is only loaded later.

import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

process.chdir(process.argv[2]);
writeFileSync('package.json', '{ "type": "module" }');
writeFileSync('searcher.js', 'export class Search { answer = Promise.resolve(); stop() {} }');
writeFileSync(
  'storage.js',
  `const files = new Map();
   export const read = async (file) => files.get(file), write = async (file, bytes) => files.set(file, bytes);
   export const remove = async (file) => files.delete(file), setAside = remove, list = async () => [...files.keys()];`,
);

const { initSync, Backend } = await import(pathToFileURL('backend.js').href);
const wasm = initSync({ module: readFileSync('instrumented.wasm') });
let backend = new Backend(1n);

/** @returns {Promise<any>} */
async function call(/** @type {string} */ name, args = {}) {
  const answer = JSON.parse(await backend.call(name, JSON.stringify(args)));
  // The searcher above finds nothing, so the computer's move may fail.
  if (answer.error && args.action !== 'advance') throw new Error(`${name}: ${JSON.stringify(answer.error)}`);
  return answer.ok;
}

async function home() {
  // The UI's commands overlap, and so wait for each other at the store.
  const [catalogue] = await Promise.all(['get_catalogue', 'get_settings', 'get_shelf'].map((name) => call(name)));
  return catalogue;
}

for (const [key, { rules }] of (await home()).setups) {
  for (const opponent of [{ person: null }, { computer: 1 }]) {
    const { id } = await call('new_game', { setup: { rules, seats: [{ person: null }, opponent], clock: null } });
    let [game] = await Promise.all([call('get_game', { game: id }), call('offer_lesson', { game: key })]);
    for (let turn = 0; turn < 4 && game; turn++) {
      const tap = { draft: game.board.draft, point: game.board.targets[0] };
      game = await call('act', { game: id, revision: game.revision, action: game.state === 'person' ? { tap } : 'advance' });
    }
    await call('leave_game', { game: id });
    // As after a reload.
    backend = new Backend(BigInt(`0x${id}`));
    await home();
    await call('get_game', { game: id });
  }
}
await call('diketo_start', { mode: 'solo' });

const size = wasm.__write_profile(0, 0);
const at = wasm.__wbindgen_malloc(size, 8);
wasm.__write_profile(at, size);
writeFileSync('profile', new Uint8Array(wasm.memory.buffer, at, size));
