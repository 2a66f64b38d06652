// What any browser does for the UI, whether the backend is in a worker or in a room.

const DOWNLOAD_LIFE_MS = 60_000;

/** @type {import('./host.js').Device} */
export const inBrowser = {
  async saveFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
    return true;
  },

  canPrint: () => true,
  print: () => window.print(),

  canFullscreen: () => Boolean(document.fullscreenEnabled),
  toggleFullscreen() {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(console.warn);
  },

  buzz(kind) {
    // Browsers refuse, loudly, until the page has been touched.
    if (navigator.userActivation?.hasBeenActive === false) return;
    navigator.vibrate?.({ light: 8, heavy: 30, success: [15, 60, 15, 60, 40], failure: [40, 50, 40] }[kind]);
  },

  onVisibility(tell) {
    document.addEventListener('visibilitychange', () => tell(!document.hidden));
  },
};
