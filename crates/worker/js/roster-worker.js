import start, { read } from './roster.js';

/** @param {MessageEvent<Uint8Array>} event */
onmessage = ({ data }) =>
  start()
    .then(() => postMessage(read(data)))
    .catch(reportError);
