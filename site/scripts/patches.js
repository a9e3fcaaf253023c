// All that our JavaScript does to the insides of Pyodide and PyScript. The build puts this file
// ahead of the loader and of each worker. py/tests/tools/test_patches.py checks each one's target.

// With this, Pyodide runs each task on a stack of its own. When Chromium samples an allocation
// there, it can read past that stack's end and crash the tab. Nothing of ours needs it.
// DevTools' Memory.startSampling, at 256 bytes, brings that crash on in a full Chromium.
function keepToOneStack() {
  delete WebAssembly.Suspending;
}

// Pyodide avoids a crash on iOS 18, but knows an iPad by this number, which only a page has.
function tellWorkerOfTouch(touchPoints) {
  navigator.maxTouchPoints ??= touchPoints;
}

// Pyodide and micropip ask for files by their plain names. packed.js says how they are served.
function unpackDownloads(fetchUnpacked) {
  const real = fetch.bind(self);
  fetchUnpacked ??= async (url) => unpacked(url, await real(url), decodeXz);
  self.fetch = (resource, options) => {
    const url = String(resource.url ?? resource);
    return packedName(url) === url ? real(resource, options) : fetchUnpacked(packedName(url));
  };
}

// Pyodide only logs WebAssembly that won't load, then waits for ever. It would also start compiling
// only once its scripts had run, so it can be given a module that is under way. Returns the undoing.
function watchWebAssembly(onFailure, compiled) {
  const real = WebAssembly.instantiateStreaming;
  async function instantiate(response, imports) {
    const module = await (compiled ?? WebAssembly.compileStreaming(response));
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  }
  WebAssembly.instantiateStreaming = (...given) => {
    const instantiated = instantiate(...given);
    instantiated.catch(onFailure);
    return instantiated;
  };
  return () => (WebAssembly.instantiateStreaming = real);
}

// `image` is one of Python's memory to start from. The options for that are experimental.
async function startPyodide(runtime, { image, makesImage } = {}) {
  keepToOneStack();
  const { loadPyodide } = await import(`${runtime}/pyodide.js`);
  // Without indexURL, Pyodide reads its folder from a stack trace, and trips on parentheses.
  return loadPyodide({ indexURL: runtime, _loadSnapshot: image, _makeSnapshot: makesImage });
}

// PyScript waits on an IndexedDB package cache, and hangs where storage is blocked.
// We cache nothing there, so while it starts it gets an empty stand-in.
function standInForIndexedDB() {
  const request = (result) => {
    const target = { result };
    queueMicrotask(() => target.onsuccess({ target }));
    return target;
  };
  const store = { getAllKeys: () => request([]), clear: () => request() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const restore = () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
  Object.defineProperty(window, "indexedDB", { configurable: true, value: { open: () => request(database) } });
  addEventListener("py:ready", restore, { capture: true, once: true });
}

const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

// Without those of its defaults that cost time or leave the site. Both folders are whole addresses.
async function startPyScript(app, runtime) {
  const plugins = PLUGINS.map((name) => `!${name}`);
  const script = Object.assign(document.createElement("script"), { type: "py", src: `${app}/start-py.txt` });
  // Without `interpreter`, PyScript would fetch Pyodide from a public host.
  script.setAttribute("config", JSON.stringify({ interpreter: `${app}/interpreter.js`, plugins }));
  // PyScript loads plugins for MicroPython too, unless that has its own settings.
  const unused = Object.assign(document.createElement("mpy-config"), { hidden: true });
  unused.textContent = JSON.stringify({ plugins });
  document.body.append(script, unused);
  standInForIndexedDB();
  const { hooks } = await import(`${runtime}/core.js`);
  // PyScript would turn this hook into a function with eval, which our policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  // Ahead of each script, it would write out and compile its Python helpers, which we don't use.
  hooks.main.onReady.add((python) => (python.runAsync = (code) => python.interpreter.runPythonAsync(code)));
}
