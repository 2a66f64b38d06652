// What the UI asks of its host, in the Tauri shell.

const { invoke } = window.__TAURI__.core;
const { listen } = window.__TAURI__.event;

const phone = window.KGOMO_PHONE;

// MainActivity.kt calls this.
window.closeSheet = () => {
  const sheet = [...document.querySelectorAll('dialog')].findLast(({ open }) => open);
  sheet?.close();
  return Boolean(sheet);
};

/** @type {import('./host.js').Host & import('./host.js').Owner & import('./host.js').Desktop} */
export const host = {
  started() {
    addEventListener('keydown', (event) => event.key === 'F11' && host.toggleFullscreen());
  },

  role: () => (phone ? 'alone' : 'desktop'),
  send: (name, args) => invoke(name, args),
  watch: (name, args) => invoke(name, args),
  handOutInstaller: (on) => invoke('hand_out_installer', { on }),

  async openFile(extensions, limitMb) {
    const bytes = await invoke('open_file', { extensions, limitMb });
    return bytes ? new Uint8Array(bytes) : undefined;
  },

  saveFile: (name, bytes) => invoke('save_file', { name, bytes }),

  chooseBackup: () => invoke('choose_backup'),
  saveBackup: (name) => invoke('save_backup', { name }),

  readClassList: (bytes) => invoke('read_class_list', { bytes }),
  makeWorkbook: async (csv) => new Uint8Array(await invoke('make_workbook', { csv })),

  canPrint: () => !phone,
  print: () => void invoke('print_page'),

  canFullscreen: () => !phone,
  toggleFullscreen: () => void invoke('toggle_fullscreen'),

  buzz(kind) {
    if (phone) invoke('buzz', { kind });
  },

  onVisibility(tell) {
    document.addEventListener('visibilitychange', () => tell(!document.hidden));
    if (!phone) return;
    listen('tauri://suspended', () => tell(false));
    listen('tauri://resumed', () => tell(true));
    // iOS suspends an app for Control Centre or a call, and afterwards only gives it the focus.
    listen('tauri://focus', () => tell(true));
  },

  onStatus() {},
  takeOver() {},
};
