// Starts the UI once it has compiled, and meanwhile fetches what its first screen needs.

import { host } from './host.js';
import { translation } from './site.js';
import start from './ui.js';

const atHome = !location.search && /^#?\/?$/.test(location.hash);
const { send } = host;
const FOR_HOME = { alone: ['get_catalogue', 'get_shelf'], desktop: ['get_catalogue', 'get_shelf', 'watch_room'], guest: [] };
/** Each answer is given to the UI's first command of that name, unless another command has made it stale. */
const early = new Map(['get_settings', ...(atHome ? FOR_HOME[host.role()] : [])].map((name) => [name, send(name, {})]));
// The UI hears of a failure when it takes the answer.
Promise.all([early.get('get_settings')?.then(({ ok }) => translation(ok?.language)), ...early.values()]).catch(() => {});

host.send = (name, args, player) => {
  const answer = early.get(name);
  if (!early.delete(name)) early.clear();
  return answer ?? send(name, args, player);
};

// What was asked while another tab had the store was refused.
addEventListener('kgomo-status', () => early.forEach((answer) => answer.then(({ error }) => error && early.clear())));

window.compiledUi?.then((module) => start({ module_or_path: module })).catch(reportError);
