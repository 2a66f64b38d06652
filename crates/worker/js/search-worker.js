import start, { think } from './backend.js';

/** @param {MessageEvent<{ module: WebAssembly.Module, job: string }>} event */
onmessage = ({ data: { module, job } }) =>
  start({ module_or_path: module })
    .then(() => postMessage(think(job)))
    .catch(reportError);
