// What the UI asks of its host, in a browser.

import { hasStore, send, tab } from './commands.js';
import { isCached, keepForOffline } from './offline.js';
import { inBrowser } from './page.js';

/** @returns {Promise<File | undefined>} */
function pickFile(/** @type {string[]} */ extensions) {
  document.getElementById('file-picker')?.dispatchEvent(new Event('cancel'));
  const input = Object.assign(document.createElement('input'), {
    id: 'file-picker',
    type: 'file',
    hidden: true,
    accept: extensions.map((extension) => `.${extension}`).join(),
  });
  return new Promise((resolve) => {
    const finish = () => {
      input.remove();
      resolve(input.files?.[0]);
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    document.body.append(input);
    input.click();
  });
}

/** @returns {Promise<unknown>} */
function askRosterWorker(/** @type {Uint8Array | string} */ file) {
  const worker = new Worker('roster-worker.js', { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.message ?? 'the class-list reader did not load');
    };
    worker.postMessage(file);
  })
    .finally(() => worker.terminate())
    .catch(async (cause) => ((await waitedForNetwork()) ? askRosterWorker(file) : Promise.reject(cause)));
}

/** @type {import('./host.js').Host & import('./host.js').Owner} */
export const host = {
  ...inBrowser,
  role: () => 'alone',

  started() {
    keepForOffline();
    // A touch on a board makes no click.
    new Promise((resolve) => ['click', 'touchend'].forEach((type) => addEventListener(type, resolve, { once: true })))
      .then(() => navigator.storage?.persist?.())
      .catch(console.warn);
  },

  send,

  async openFile(extensions, limitMb) {
    const file = await pickFile(extensions);
    if (!file) return undefined;
    if (file.size > limitMb * 2 ** 20) throw { file_too_large: { limit_mb: limitMb } };
    return new Uint8Array(await file.arrayBuffer());
  },

  async chooseBackup(limitMb) {
    const file = await pickFile(['json']);
    if (!file) return false;
    if (file.size > limitMb * 2 ** 20) throw { file_too_large: { limit_mb: limitMb } };
    const { error } = await send('choose_backup', file);
    if (error) throw error;
    return true;
  },

  async saveBackup(name) {
    const { file, ...answer } = await send('backup_file', {});
    return file ? { ...answer, ok: await host.saveFile(name, file) } : answer;
  },

  readClassList: askRosterWorker,
  makeWorkbook: askRosterWorker,

  onStatus(tell) {
    const status = () => tell(hasStore === false, Boolean(window.outage), isCached);
    addEventListener('kgomo-status', status);
    status();
  },
  takeOver: tab.takeOver,
};
