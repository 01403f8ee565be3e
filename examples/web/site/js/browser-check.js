// Finds out whether the browser is too old. It must run there too, so it is no module, and has only
// the syntax of ES5.

(function () {
  /** A function that takes an `externref`, and makes a vector. */
  var MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

  /** Only a browser that has them asks for a worker's type. */
  function hasModuleWorkers() {
    var hasAsked = false;
    var options = {
      /** @returns {WorkerType} */
      get type() {
        hasAsked = true;
        throw new Error("no worker is wanted");
      },
    };
    try {
      new Worker("none.js", options).terminate();
    } catch (error) {
      return hasAsked && Boolean(error);
    }
    return false;
  }

  function isRecentEnough() {
    return "WebAssembly" in window && WebAssembly.validate(new Uint8Array(MODULE)) && hasModuleWorkers();
  }

  document.documentElement.setAttribute("data-browser", isRecentEnough() ? "recent" : "old");
})();
