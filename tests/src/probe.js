// Put into each page under test as `probe`: finds things as a player sees them.

/** @type {typeof import('../../ui/boot/host.js')} */
const { host } = await import(new URL('host.js', location.href).href);

let commands = 0;
const send = host.send;
/** @type {typeof send} */
const counted = (name, args, player) => (commands++, send(name, args, player).finally(() => (commands--, (answered = Date.now()))));
// Analysis deepens until it is stopped, so nothing waits for that.
/** @type {typeof send} */
host.send = (name, args, player) => (name === 'deepen' ? send : counted)(name, args, player);

let answered = 0;
/** @type {{ x: number, y: number, target: EventTarget | null, at: number } | undefined} */
let lastTap;
addEventListener('pointerup', ({ x, y, target }) => (lastTap = { x, y, target, at: Date.now() }), true);

/** @typedef {Element & { labels?: NodeListOf<HTMLElement>, ownerSVGElement?: SVGSVGElement }} Control */

const CONTROLS = 'a[href], button, summary, label, input, select, textarea, [role], [tabindex]';

const tidy = (/** @type {string | null | undefined} */ text) => (text ?? '').replace(/[\u2068\u2069]/g, '').replace(/\s+/g, ' ').trim();
const text = (/** @type {Element & { innerText?: string }} */ element) => tidy(element.innerText ?? element.textContent);
const name = (/** @type {Control} */ element) => tidy(element.getAttribute('aria-label')) || text(element.labels?.[0] ?? element);
const shown = (/** @type {Element} */ element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * What is shown and matches a CSS selector, or for `name=Words` the controls of that name.
 * Failing an exact name, it is those whose name holds the words, the shortest first.
 * @returns {Element[]}
 */
function all(/** @type {string} */ selector) {
  if (!selector.startsWith('name=')) return [...document.querySelectorAll(selector)].filter(shown);
  const words = selector.slice('name='.length);
  const scope = [...document.querySelectorAll('dialog:modal')].pop() ?? document;
  const isWrapper = (/** @type {Element} */ control) => control.matches('[tabindex="-1"]:not([role], a, button, input), [role=status], [role=alert]');
  const named = [...scope.querySelectorAll(CONTROLS)].filter((control) => shown(control) && !isWrapper(control) && name(control).includes(words));
  const exact = named.filter((control) => name(control) === words);
  return exact.length ? exact : named.sort((a, b) => name(a).length - name(b).length);
}

/** @returns {Control} */
function one(/** @type {string} */ selector) {
  const [element] = all(selector);
  if (!element) throw `nothing shown matches ${selector}`;
  return element;
}

/** Whether the app might take a tap here for the second of two quick ones, and ignore it. */
function wouldBeSecondTap(/** @type {Element} */ element, /** @type {number[]} */ [x, y]) {
  if (!lastTap || (Math.hypot(x - lastTap.x, y - lastTap.y) >= 32 && !element.contains(/** @type {Node} */ (lastTap.target)))) return false;
  const isBusy = commands > 0 || Date.now() - answered < 320;
  return Date.now() - lastTap.at < (isBusy ? 3000 : 320);
}

/**
 * The middle of an element, once it is enabled, at rest and not covered.
 * @returns {Promise<number[]>}
 */
async function aim(/** @type {string} */ selector) {
  const element = one(selector);
  if (element.matches(':disabled')) throw `${selector} is disabled`;
  /** @returns {[number, number]} */
  const middle = () => {
    const { x, y, width, height } = element.getClientRects()[0] ?? {};
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const reachable = () => {
    const top = element.isConnected && document.elementFromPoint(...middle());
    return top && [element.ownerSVGElement ?? element, ...(element.labels ?? [])].some((own) => own.contains(top));
  };
  if (!reachable()) element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  const before = middle();
  if (wouldBeSecondTap(element, before)) throw `${selector} has only just been tapped`;
  await Promise.race([new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))), pause(500)]);
  if (String(middle()) !== String(before)) throw `${selector} is moving`;
  if (!reachable()) throw `${selector} is under ${document.elementFromPoint(...before)?.outerHTML.slice(0, 200)}`;
  return before;
}

/** Whether the backend has answered every command, and the answers have led to no more. */
async function idle() {
  await pause(0);
  return commands === 0;
}

window.probe = { host, unwatchedSend: send, errors: faults, all, one, aim, text, name, idle, pause };
