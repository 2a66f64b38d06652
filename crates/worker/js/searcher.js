// A search runs in a worker of its own, because a static host gives no shared memory to stop it with.

/** @type {Worker | undefined} The worker of the last search, if that ran to its end. */
let idle;

export class Search {
  constructor(/** @type {string} */ job) {
    const worker = idle ?? new Worker('search-worker.js', { type: 'module' });
    idle = undefined;
    /** @type {Worker | undefined} */
    this.busy = worker;
    /** @type {Promise<string | undefined>} */
    this.answer = new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        idle?.terminate();
        [idle, this.busy] = [this.busy, undefined];
        resolve(data);
      };
      worker.onerror = (event) => {
        // Left alone, the error would bring the backend down too.
        event.preventDefault();
        this.stop();
        resolve(undefined);
      };
      worker.postMessage(job);
    });
  }

  stop() {
    this.busy?.terminate();
    this.busy = undefined;
  }
}
