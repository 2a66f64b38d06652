// The UI imports host.js, which is browser.js in the web app and tauri.js in the native one.
import start from './ui.js';

window.compiledUi?.then((module) => start({ module_or_path: module })).catch(reportError);
