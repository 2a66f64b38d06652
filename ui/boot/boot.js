// Starts compiling the UI, and says why if Kgomo does not start. It is ES5, so that the oldest web view can run it.
(function () {
  'use strict';

  /** @param {'outdated' | 'failed'} why */
  function explain(why) {
    if (document.readyState === 'loading') {
      return document.addEventListener('readystatechange', explain.bind(null, why));
    }
    var message = document.getElementById('boot-' + why);
    if (message && !document.querySelector('#boot [role=alert]:not([hidden])')) {
      message.removeAttribute('hidden');
    }
  }

  /**
   * @param {Response} response
   * @returns {Promise<WebAssembly.Module>}
   */
  function compile(response) {
    if (!response.ok) throw new Error('the UI did not arrive');
    // Not every static host knows wasm's type, and streaming insists on it.
    if (response.headers.get('Content-Type') === 'application/wasm') return WebAssembly.compileStreaming(response);
    return response.arrayBuffer().then(WebAssembly.compile);
  }

  if (!window.WebAssembly || !window.HTMLDialogElement || !Array.prototype.findLast) {
    explain('outdated');
  } else {
    // This is the longest part of starting, so it goes on while the styles and scripts load.
    window.compiledUi = fetch('ui_bg.wasm').then(compile);
  }

  // Code that does not parse or compile is too new for this web view. Anything else did not arrive.
  window.addEventListener('error', function (event) {
    var name = event.error && event.error.name;
    if (name === 'SyntaxError' || name === 'CompileError') {
      explain('outdated');
    } else if (name || event.target instanceof HTMLScriptElement) {
      explain('failed');
    }
  }, true);
})();
