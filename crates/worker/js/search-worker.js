import start, { think } from './search.js';

/** @param {MessageEvent<string>} event */
onmessage = ({ data }) =>
  start()
    .then(() => postMessage(think(data)))
    .catch(reportError);
