// Notes in `stopwatch` the milliseconds from each tap's own timestamp until the frame that shows the
// backend's answer to it has been drawn. The computer's search is not part of the answer.

if (window.stopwatch) return;
/** @type {number[]} */
window.stopwatch = [];

/** @type {Promise<unknown>[]} */
let asked = [];
const send = probe.host.send;
probe.host.send = (/** @type {string} */ name, /** @type {{ action?: unknown }} */ args) => {
  const answer = send(name, args);
  if (args.action !== 'advance') asked.push(answer);
  return answer;
};

/** @returns {Promise<unknown>} Resolves in a task of its own, with none of a timer's delay. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

addEventListener('pointerdown', () => (asked = []), true);
addEventListener('click', async (event) => {
  await Promise.resolve();
  await Promise.all(asked);
  await new Promise(requestAnimationFrame);
  await nextTask();
  stopwatch.push(performance.now() - event.timeStamp);
});
