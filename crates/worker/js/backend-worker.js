import start, { Backend } from './backend.js';
import { compiled } from './search.js';
import { allowSaving } from './storage.js';

const backend = start({ module_or_path: compiled }).then(() => new Backend(crypto.getRandomValues(new BigUint64Array(1))[0]));

// The page hears of errors, but not of rejections.
onunhandledrejection = ({ reason }) => reportError(reason);

/** @param {MessageEvent<{ maySave: boolean } | { id: number, name: string, json: string }>} event */
onmessage = async ({ data }) => {
  if ('maySave' in data) allowSaving(data.maySave);
  else postMessage({ id: data.id, answer: await (await backend).call(data.name, data.json) });
};
