// Starting PyScript, without those of its defaults that cost time or leave the site.
const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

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

async function startPyScript({ app, runtime }) {
  const plugins = PLUGINS.map((name) => `!${name}`);
  const script = Object.assign(document.createElement("script"), { type: "py", src: `${app}/start.py` });
  // Without `interpreter`, PyScript would fetch Pyodide from a public host.
  script.setAttribute("config", JSON.stringify({ interpreter: absolute(`${app}/interpreter.js`), plugins }));
  // PyScript loads plugins for MicroPython too, unless that has its own settings.
  const unused = Object.assign(document.createElement("mpy-config"), { hidden: true });
  unused.textContent = JSON.stringify({ plugins });
  document.body.append(script, unused);
  standInForIndexedDB();
  const { hooks } = await import(absolute(`${runtime}/core.js`));
  // PyScript would turn this hook into a function with eval, which our policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  // Ahead of each script, it would write out and compile its Python helpers, which we don't use.
  hooks.main.onReady.add((python) => (python.runAsync = (code) => python.interpreter.runPythonAsync(code)));
}
