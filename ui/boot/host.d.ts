// The site's host.js is browser.js in the web app, tauri.js in the native one, and guest.js in a room.
// ui/src/host declares the same object.

export interface Answer {
  ok?: any;
  error?: any;
  notices: { not_saved?: string }[];
  /** The web backend's backup, ready to download. */
  file?: Blob;
}

export interface Device {
  saveFile(name: string, bytes: Uint8Array<ArrayBuffer> | Blob): Promise<boolean>;
  canPrint(): boolean;
  print(): void;
  canFullscreen(): boolean;
  toggleFullscreen(): void;
  buzz(kind: 'light' | 'heavy' | 'success' | 'failure'): void;
  onVisibility(tell: (visible: boolean) => void): void;
}

export interface Host extends Device {
  started(): void;
  /** Only the desktop app can open a room. */
  role(): 'alone' | 'desktop' | 'guest';
  /** On a phone that children share, `player` says whose token it goes with. */
  send(name: string, args: Record<string, unknown>, player?: string): Promise<Answer>;
  /** A host that has something to say calls `tell` at each change. `cached` is for the web app alone. */
  onStatus(tell: (otherTab: boolean, networkDown: boolean, cached: boolean | undefined) => void): void;
}

/** A host whose backend is its own. */
export interface Owner {
  openFile(extensions: string[], limitMb: number): Promise<Uint8Array | undefined>;
  /** A backup goes between its file and the backend without passing through the page. */
  chooseBackup(limitMb: number): Promise<boolean>;
  saveBackup(name: string): Promise<Answer>;
  readClassList(bytes: Uint8Array): Promise<unknown>;
  /** Gives the bytes of an xlsx file. */
  makeWorkbook(csv: string): Promise<unknown>;
  takeOver(): void;
}

interface InRoom {
  /** As `send`, for a command that waits for news. */
  watch(name: string, args: Record<string, unknown>): Promise<Answer>;
}

export interface Desktop extends InRoom {
  handOutInstaller(on: boolean): Promise<void>;
}

export interface Guest extends InRoom {
  /** Tells who has joined on this phone, at once and at each change. The first is using it. */
  onChildren(tell: (players: string[], hasRoomClosed: boolean) => void): void;
  switchTo(player: string): void;
}

export const host: Host;

declare global {
  var compiledUi: Promise<WebAssembly.Module> | undefined;
  /** While the network is known to be down: resolves when it is back. */
  var outage: Promise<boolean> | undefined;
  /** For when something did not load. False if the site can be reached, and otherwise true once it can. */
  var waitedForNetwork: () => Promise<boolean>;
  var faults: string[];

  /** Set by the shell before the page loads. */
  var KGOMO_PHONE: boolean;
  var __TAURI__: {
    core: { invoke(name: string, args?: object): Promise<any> };
    event: { listen(name: string, hear: () => void): void };
  };
  /** For Android's Back. False if no sheet was open. */
  var closeSheet: () => boolean;
}
