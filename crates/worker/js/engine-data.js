// The engine's networks, books and tables. It asks for each in mid-search, so this has to block.

/** @returns {Uint8Array} */
export function read(/** @type {string} */ name) {
  const request = new XMLHttpRequest();
  request.open('GET', `engine/${name}`, false);
  request.responseType = 'arraybuffer';
  request.send();
  if (request.status !== 200) throw new Error(`${name} did not load: ${request.status}`);
  return new Uint8Array(request.response);
}
