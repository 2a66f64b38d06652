// What the UI asks of its host, on a phone in a teacher's room. The room serves this file as host.js.

import { inBrowser } from './page.js';
import { isDown, post } from './link.js';

/** @typedef {import('./host.js').Answer} Answer */
/**
 * All that a phone stores. The first child is the one who is using it. Settings go by the child's id, or by '' before anyone has joined.
 * @typedef {{ children: { player: string, token: string }[], settings: Record<string, object> }} Kept
 */

const KEY = 'kgomo-room-1';
const AT_THE_DOOR = ['get_installer', 'list_names', 'join_room'];
/** A command that is refused for one of these reasons did nothing, and is sent again after this many milliseconds. */
const RETRY_MS = new Map([['paused', 700], ['too-fast', 250]]);

/** @returns {Kept} */
function read() {
  try {
    return { children: [], settings: {}, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return { children: [], settings: {} };
  }
}

let kept = read();
let hasClosed = false;
const changed = () => dispatchEvent(new Event('kgomo-children'));
addEventListener('storage', () => ((kept = read()), changed()));

function keep(/** @type {Partial<Kept>} */ change) {
  kept = { ...kept, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // In a browser that stores nothing, a child stays in the room until the page is closed.
  }
  changed();
}

function setClosed(/** @type {boolean} */ now) {
  hasClosed = now;
  if (hasClosed) keep({ children: [] });
  dispatchEvent(new Event('kgomo-link'));
}

/** @returns {Answer} */
function settings(/** @type {object | undefined} */ chosen) {
  const player = kept.children[0]?.player;
  if (chosen) keep({ settings: { ...kept.settings, [player ?? '']: chosen } });
  return { ok: { ...(kept.settings[player ?? ''] ?? kept.settings['']), player }, notices: [] };
}

/**
 * Sends a command with a child's token, and keeps up with who is on this phone.
 * @param {string} name
 * @param {Record<string, any>} args
 * @param {string | undefined} player
 * @param {AbortSignal} [unwanted] Given for a watch.
 * @returns {Promise<Answer>}
 */
async function call(name, args, player, unwanted) {
  const token = (kept.children.find((child) => child.player === player) ?? kept.children[0])?.token;
  for (;;) {
    const answer = await post(name, args, token, unwanted);
    const refusal = answer.error?.room;
    const others = kept.children.filter((child) => child.token !== token);
    if (refusal === 'closed') setClosed(true);
    else if (refusal === 'not-joined' || (name === 'leave_room' && !answer.error)) keep({ children: others });
    if (name === 'join_room' && answer.ok) {
      const joined = { player: args.player, token: answer.ok.token };
      keep({ children: [joined, ...kept.children.filter((child) => child.player !== joined.player)] });
    }
    const retry = RETRY_MS.get(refusal);
    if (!retry) return answer;
    await new Promise((resolve) => setTimeout(resolve, retry));
  }
}

const nonce = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @type {Map<string, AbortController>} */
const watches = new Map();

/** @type {import('./host.js').Host & import('./host.js').Guest} */
export const host = {
  ...inBrowser,
  started() {},
  role: () => 'guest',

  async send(name, args, player) {
    if (name === 'get_settings' || name === 'set_settings') return settings(/** @type {object | undefined} */ (args.settings));
    if (AT_THE_DOOR.includes(name)) setClosed(false);
    // A screen that is closing, as its child has left, has nobody to speak for.
    else if (kept.children.length === 0) return { error: 'cancelled', notices: [] };
    return call(name, name === 'join_room' ? { ...args, nonce: nonce() } : args, player);
  },

  // A browser has six connections to a site, so a watch ends the last one of its name.
  watch(name, args) {
    const controller = new AbortController();
    watches.get(name)?.abort();
    watches.set(name, controller);
    return call(name, args, undefined, controller.signal);
  },

  onChildren(tell) {
    const children = () => tell(kept.children.map(({ player }) => player), hasClosed);
    addEventListener('kgomo-children', children);
    children();
  },

  switchTo(player) {
    keep({ children: [...kept.children].sort((a, b) => Number(b.player === player) - Number(a.player === player)) });
  },

  onStatus(tell) {
    addEventListener('kgomo-link', () => tell(false, isDown && !hasClosed, undefined));
  },
};
