// A phone's link to the room. A request is sent again until it is answered.
//
// Wi-Fi that has gone closes no connection, so the room is pinged while anything waits. Sending a
// move twice is safe, as the second is from an old revision.

/** @typedef {import('./host.js').Answer} Answer */

const PING_EVERY_MS = 4000;
const PING_TIMEOUT_MS = 4000;
const RETRY_MS = 1000;
/** The room answers a watch within 25 seconds. */
const WATCH_TIMEOUT_MS = 35_000;

export let isDown = false;

/** @type {Set<AbortController>} The requests on their way. */
const flying = new Set();
/** @type {Promise<void> | undefined} */
let checking;
/** @type {number | undefined} */
let heartbeat;

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

function setDown(/** @type {boolean} */ now) {
  if (isDown === now) return;
  isDown = now;
  if (isDown) flying.forEach((request) => request.abort());
  dispatchEvent(new Event('kgomo-link'));
}

/** @returns {Promise<boolean>} */
function ping() {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PING_TIMEOUT_MS);
  return fetch('locales/index.txt', { method: 'HEAD', cache: 'no-store', signal: timeout.signal })
    .then(({ ok }) => ok, () => false)
    .finally(() => clearTimeout(timer));
}

/** Resolves once the room answers. */
function reachRoom() {
  return (checking ??= (async () => {
    while (!(await ping())) {
      setDown(true);
      await pause(RETRY_MS);
    }
    setDown(false);
    checking = undefined;
  })());
}

/** A page that is out of sight holds no watch, so other tabs get its connections. */
async function inSight() {
  while (document.hidden) await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}

/**
 * @param {string} name
 * @param {object} args
 * @param {string | undefined} token
 * @param {AbortSignal} [unwanted] Given for a watch, which it cancels.
 * @returns {Promise<Answer>}
 */
export async function post(name, args, token, unwanted) {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  for (let tries = 0; ; tries++) {
    if (unwanted) await inSight();
    if (isDown || tries > 0) await reachRoom();
    if (tries > 1) await pause(RETRY_MS);
    if (unwanted?.aborted) return { error: 'cancelled', notices: [] };

    const request = new AbortController();
    const abort = () => request.abort();
    const timer = unwanted && setTimeout(abort, WATCH_TIMEOUT_MS);
    unwanted?.addEventListener('abort', abort);
    if (unwanted) document.addEventListener('visibilitychange', abort);
    flying.add(request);
    heartbeat ??= setInterval(reachRoom, PING_EVERY_MS);
    try {
      const response = await fetch(`call/${name}`, { method: 'POST', headers, body: JSON.stringify(args), signal: request.signal });
      return await response.json();
    } catch {
      if (unwanted?.aborted) return { error: 'cancelled', notices: [] };
    } finally {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', abort);
      flying.delete(request);
      if (flying.size === 0) heartbeat = void clearInterval(heartbeat);
    }
  }
}
