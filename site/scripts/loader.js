// Gets Python running, shows progress meanwhile, and says why if it can't.
// A classic script, because a module wouldn't even run on file:// to explain the problem.
(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);
  const absolute = (path) => new URL(path, location.href).href;
  const STALL_MS = 45000;
  const UPDATE_MS = 5000;

  // The remembered look applies before the first paint.
  try {
    const { theme, picture } = JSON.parse(localStorage.getItem("hangman:preferences"));
    Object.assign(document.documentElement.dataset, { theme, picture });
  } catch {
    // Nothing stored, or storage is blocked: the defaults stand.
  }
  if (!byId("catalogue")) return;

  const catalogue = JSON.parse(byId("catalogue").textContent);
  const realFetch = window.fetch;
  const undo = [];
  let settled = false;
  let watchdog;

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  function finish() {
    settled = true;
    clearTimeout(watchdog);
    undo.splice(0).forEach((step) => step());
  }

  async function fail(reason) {
    if (settled) return;
    finish();
    await parsed;
    byId("game").dataset.state = "failed";
    byId("failure-reason").textContent = reason;
    byId("retry").onclick = () => location.reload();
    byId("retry").focus();
  }

  function progress(share, text) {
    if (settled) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      // A slow device may still get there, so this is a remark and not the end.
      byId("progress-text").textContent = "Nothing has happened for a while. Reloading may help.";
    }, STALL_MS);
    if (!byId("progress-text")) return;
    byId("progress").value = share;
    byId("progress-text").textContent = text;
  }

  // Starts every large download at once, and hands each to Pyodide when it asks.
  function downloadAhead() {
    const total = Object.values(catalogue.downloads).reduce((sum, size) => sum + size);
    const started = new Map();
    let received = 0;

    async function download(path) {
      const response = await realFetch(path);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      countBytes(response.clone()).catch(() => fail(`The download of ${path} broke off.`));
      // Some hosts send WebAssembly under the wrong type, which streaming would refuse.
      const type = "application/wasm";
      const isMistyped = path.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
      return isMistyped ? new Response(response.body, { headers: { "Content-Type": type } }) : response;
    }

    async function countBytes(response) {
      const reader = response.body.getReader();
      for (let chunk; !(chunk = await reader.read()).done; ) {
        received += chunk.value.length;
        const percent = Math.floor((100 * received) / total);
        progress(0.9 * received / total, percent < 100 ? `Loading Python: ${percent}%` : "Starting Python…");
      }
    }

    for (const path of Object.keys(catalogue.downloads)) {
      const response = download(path);
      response.catch((error) => fail(`Couldn’t download ${path}: ${error.message}.`));
      started.set(absolute(path), response);
    }
    window.fetch = (resource, options) => {
      const url = absolute(resource.url ?? resource);
      const response = started.get(url);
      started.delete(url);
      return response ?? realFetch(resource, options);
    };
    undo.push(() => (window.fetch = realFetch));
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

  function catchStrayErrors() {
    const report = ({ reason, message }) => fail(`Python couldn’t start: ${reason?.message ?? message ?? reason}`);
    addEventListener("unhandledrejection", report);
    undo.push(() => removeEventListener("unhandledrejection", report));
    // Pyodide only logs WebAssembly that won't compile, then waits for ever.
    const compile = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) =>
      compile(...given).catch((reason) => (report({ reason }), Promise.reject(reason)));
    undo.push(() => (WebAssembly.instantiateStreaming = compile));
  }

  async function startPyScript() {
    for (const href of catalogue.modules) {
      const onerror = () => fail(`Couldn’t download ${href}.`);
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
    }
    await parsed;
    const plugins = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"]
      .map((name) => `!${name}`);
    const script = Object.assign(document.createElement("script"), { type: "py", src: `${catalogue.app}/start.py` });
    // Without `interpreter`, PyScript would fetch Pyodide from a public host.
    const interpreter = absolute(`${catalogue.runtime}/pyodide.mjs`);
    script.setAttribute("config", JSON.stringify({ interpreter, plugins }));
    // PyScript loads plugins for MicroPython too, unless that has its own settings.
    const unused = Object.assign(document.createElement("mpy-config"), { hidden: true });
    unused.textContent = JSON.stringify({ plugins });
    document.body.append(script, unused);
    standInForIndexedDB();
    const { hooks } = await import(absolute(`${catalogue.runtime}/core.js`));
    // PyScript would turn this hook into a function with eval, which our policy forbids.
    hooks.worker.onBeforeRunAsync.clear();
  }

  // A downloaded update starts only here, before Python does, so it never interrupts a game.
  async function adoptUpdate() {
    const workers = navigator.serviceWorker;
    const { waiting } = workers?.controller ? await workers.getRegistration() : {};
    if (!waiting) return;
    workers.oncontrollerchange = () => location.reload();
    await new Promise((declined) => {
      workers.onmessage = declined;
      setTimeout(declined, UPDATE_MS);
      waiting.postMessage("take over");
    });
  }

  // Only once the game is playable, so that the offline copy doesn't compete with it.
  async function keepForOffline() {
    await navigator.serviceWorker?.register("sw.js", { updateViaCache: "none" });
  }

  // Plain http and blocked storage have no service worker. The game needs none.
  const ignore = () => {};

  window.loader = {
    wheels: catalogue.bundles.core.map((wheel) => absolute(`${catalogue.app}/${wheel}`)),
    ready() {
      finish();
      // Left to itself, the browser would fetch a font only when a guess revealed a letter of it.
      document.fonts.forEach((font) => font.load().catch(ignore));
      keepForOffline().catch(ignore);
    },
    fail,
  };
  if (location.protocol === "file:") {
    fail("Browsers won’t run this game from a file:// address. Put the folder on a web server, or run “hangman serve”.");
  } else if (typeof WebAssembly !== "object") {
    fail("This browser has no WebAssembly, or has it switched off. Python needs it.");
  } else {
    adoptUpdate().catch(ignore).then(() => {
      catchStrayErrors();
      downloadAhead();
      return startPyScript();
    }).catch((error) => fail(`PyScript couldn’t start: ${error.message}`));
  }
})();
