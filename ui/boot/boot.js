// Says why Kgomo did not start. It is ES5, so that the oldest web view can run it.
(function () {
  'use strict';

  /** @param {'outdated' | 'failed'} why */
  function explain(why) {
    var message = document.getElementById('boot-' + why);
    if (message && !document.querySelector('#boot [role=alert]:not([hidden])')) {
      message.removeAttribute('hidden');
    }
  }

  if (!window.WebAssembly || !window.HTMLDialogElement || !Array.prototype.findLast) {
    explain('outdated');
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
