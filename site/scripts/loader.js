// Picks the language, gets Python running, shows progress meanwhile, and says why if it can't.
// A classic script, because a module wouldn't even run on file:// to explain the problem.
(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);
  const absolute = (path) => new URL(path, location.href).href;
  const root = document.documentElement;
  const ignore = () => {};
  const SOURCE_LANGUAGE = "en";
  const UNSEEN_MS = 3000;
  const STALL_MS = 45000;
  const UPDATE_MS = 5000;

  let preferences = {};
  try {
    preferences = JSON.parse(localStorage.getItem("hangman:preferences")) ?? {};
  } catch {
    // Nothing stored, or storage is blocked: the defaults stand.
  }
  // The remembered look applies before the first paint.
  for (const name of ["theme", "picture"]) {
    if (preferences[name]) root.dataset[name] = preferences[name];
  }
  // A child never sees the gallows, even while the page loads.
  if (new URLSearchParams(location.search).get("kids") === "1") root.dataset.picture = "snowman";
  // These games have a note in the start panel. Room is kept for it, so nothing jumps when it comes.
  if (/mode=(evil|perfect|pack)|length=\d/.test(location.search)) root.dataset.expectsPar = "";

  // The first wish that the site can meet: exactly, or else with another form of that language.
  function chooseLanguage(built) {
    const offered = [SOURCE_LANGUAGE, ...built];
    const asked = new URLSearchParams(location.search).get("lang");
    const wishes = asked ? [asked.trim()] : [preferences.language, ...navigator.languages];
    const base = (tag) => tag.split("-")[0];
    for (const wish of wishes.filter((tag) => typeof tag === "string")) {
      const tag = wish.toLowerCase().replace("_", "-");
      const match = offered.find((code) => code.toLowerCase() === tag)
        ?? offered.find((code) => code === base(tag))
        ?? offered.find((code) => base(code) === base(tag));
      if (match) return match;
    }
    return SOURCE_LANGUAGE;
  }

  const helpPage = (code) => (code === SOURCE_LANGUAGE ? "about.html" : `about.${code}.html`);

  if (!byId("site-index")) {
    // This is Help, opened by itself. Each language has its own file.
    const chosen = chooseLanguage(document.currentScript.dataset.languages.split(" ").filter(Boolean));
    if (root.lang === SOURCE_LANGUAGE && chosen !== SOURCE_LANGUAGE) {
      location.replace(helpPage(chosen) + location.search + location.hash);
    }
    return;
  }

  const siteIndex = JSON.parse(byId("site-index").textContent);
  const language = chooseLanguage(siteIndex.languages);
  const realFetch = window.fetch;
  const undo = [];
  let settled = false;
  let watchdog;
  let catalogue;

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const pageInPlace = language === SOURCE_LANGUAGE ? parsed : translatePage();

  // The English page stays unseen meanwhile. If the translation can't be had, English it is.
  async function translatePage() {
    const reveal = () => root.style.removeProperty("visibility");
    root.style.visibility = "hidden";
    setTimeout(reveal, UNSEEN_MS);
    const src = `${siteIndex.locale}/${language}.js`;
    await new Promise((onload) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror: onload }));
    });
    await parsed;
    const page = window.loader.translatedPage;
    if (page) {
      root.lang = language;
      document.title = page.title;
      document.querySelector("meta[name=description]").content = page.description;
      document.querySelector("link[rel=manifest]").href = page.manifest;
      document.body.innerHTML = page.body;
    }
    reveal();
  }

  // One of the sentences in parts/loader-text.html.
  function say(name, values = {}) {
    const sentence = byId("loader-text").content.querySelector(`[data-name="${name}"]`).textContent;
    return sentence.replace(/\{(\w+)\}/g, (_, placeholder) => values[placeholder]);
  }

  function finish() {
    settled = true;
    clearTimeout(watchdog);
    undo.splice(0).forEach((step) => step());
  }

  // `reason` is called only once the page, which holds the sentences, is in place.
  async function showFailure(reason) {
    if (settled) return;
    finish();
    await pageInPlace;
    byId("game").dataset.state = "failed";
    byId("failure-reason").textContent = reason();
    byId("retry").onclick = () => location.reload();
    byId("retry").focus();
  }

  const fail = (name, values) => showFailure(() => say(name, values));

  async function progress(share) {
    await pageInPlace;
    if (settled) return;
    clearTimeout(watchdog);
    // A slow device may still get there, so this is a remark and not the end.
    watchdog = setTimeout(() => (byId("progress-text").textContent = say("stalled")), STALL_MS);
    byId("progress").value = 0.9 * share;
    byId("progress-text").textContent = say(share < 1 ? "loading" : "starting", { percent: Math.floor(100 * share) });
  }

  async function fetchOrFail(path) {
    const response = await realFetch(path).catch(ignore);
    if (response?.ok) return response;
    fail(response ? "refused" : "unreachable", { path, status: response?.status });
    throw new Error(`couldn’t download ${path}`);
  }

  // Python's share of a translation: the catalogue, and the module that reads it.
  function downloadCatalogue() {
    catalogue = fetchOrFail(`${siteIndex.locale}/${language}.mo`)
      .then(async (response) => new Uint8Array(await response.arrayBuffer()));
    window.loader.wheels.push(...wheelsOf("gettext"));
  }

  // Starts every large download at once, and hands each to Pyodide when it asks.
  function downloadAhead() {
    const total = Object.values(siteIndex.downloads).reduce((sum, size) => sum + size);
    const started = new Map();
    let received = 0;

    async function download(path) {
      const response = await fetchOrFail(path);
      countBytes(response.clone()).catch(() => fail("broken-off", { path }));
      // Some hosts send WebAssembly under the wrong type, which streaming would refuse.
      const type = "application/wasm";
      const isMistyped = path.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
      return isMistyped ? new Response(response.body, { headers: { "Content-Type": type } }) : response;
    }

    async function countBytes(response) {
      const reader = response.body.getReader();
      for (let chunk; !(chunk = await reader.read()).done; ) {
        received += chunk.value.length;
        progress(received / total);
      }
    }

    for (const path of Object.keys(siteIndex.downloads)) {
      const response = download(path);
      response.catch(ignore);
      started.set(absolute(path), response);
    }
    window.fetch = unpackingFetch((resource, options) => {
      const url = absolute(resource.url ?? resource);
      const response = started.get(url);
      started.delete(url);
      return response ?? realFetch(resource, options);
    });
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
    const report = ({ reason, message }) => fail("python", { detail: reason?.message ?? message ?? reason });
    addEventListener("unhandledrejection", report);
    undo.push(() => removeEventListener("unhandledrejection", report));
    // Pyodide only logs WebAssembly that won't compile, then waits for ever.
    const compile = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) =>
      compile(...given).catch((reason) => (report({ reason }), Promise.reject(reason)));
    undo.push(() => (WebAssembly.instantiateStreaming = compile));
  }

  async function startPyScript() {
    for (const href of siteIndex.modules) {
      const onerror = () => fail("missing", { path: href });
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
    }
    await pageInPlace;
    if (root.lang !== SOURCE_LANGUAGE) downloadCatalogue();
    const plugins = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"]
      .map((name) => `!${name}`);
    const script = Object.assign(document.createElement("script"), { type: "py", src: `${siteIndex.app}/start.py` });
    // Without `interpreter`, PyScript would fetch Pyodide from a public host.
    const interpreter = absolute(`${siteIndex.runtime}/pyodide.js`);
    script.setAttribute("config", JSON.stringify({ interpreter, plugins }));
    // PyScript loads plugins for MicroPython too, unless that has its own settings.
    const unused = Object.assign(document.createElement("mpy-config"), { hidden: true });
    unused.textContent = JSON.stringify({ plugins });
    document.body.append(script, unused);
    standInForIndexedDB();
    const { hooks } = await import(absolute(`${siteIndex.runtime}/core.js`));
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
    workers.oncontrollerchange = null;
  }

  // Only once the game is playable, so that the offline copy doesn't compete with it.
  async function keepForOffline() {
    const workers = navigator.serviceWorker;
    offerUpdates(workers, await workers.register("sw.js", { updateViaCache: "none" }));
    const { active } = await workers.ready;
    // What was fetched tells the worker which languages are in use.
    active.postMessage({ used: performance.getEntriesByType("resource").map(({ name }) => name) });
  }

  // Every game is saved as it goes, so taking an update is only a reload.
  function offerUpdates(workers, registration) {
    const offer = () => (byId("update").hidden &&= !(registration.waiting && workers.controller));
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.onupdatefound = watch;
    watch();
    offer();
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(ignore));
    byId("update").onclick = () => {
      if (!registration.waiting) return location.reload(); // another tab has taken it
      workers.oncontrollerchange = () => location.reload();
      registration.waiting.postMessage("update now");
    };
  }

  // Until Python listens, a link would load the page afresh. Returns what makes the choice count.
  function noteEarlyChoice() {
    let chosen;
    function choose(event) {
      const link = event.target.closest("nav a");
      if (!link || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      chosen?.removeAttribute("aria-current");
      (chosen = link).setAttribute("aria-current", "true");
      byId("early-code").value = "";
      if (link.dataset.action === "invite") byId("early-code").focus();
      byId("message").textContent = say("chosen", { name: link.lastChild.textContent });
    }
    document.addEventListener("click", choose);
    undo.push(() => document.removeEventListener("click", choose));
    return () => {
      const code = byId("early-code").value.trim();
      byId("early-join").remove();
      chosen?.removeAttribute("aria-current");
      if (code) location.hash = `room=${encodeURIComponent(code)}`;
      else chosen?.click();
    };
  }

  // Left to itself, the browser would fetch a font only when a guess revealed a letter of it.
  // Our own words for a rack of Latin-1 keys need only the first font; any other game gets them all.
  function fetchFontsAhead() {
    const game = byId("game");
    const observer = new MutationObserver(check);
    function check() {
      const isOurs = ["classic", "evil", "perfect"].includes(game.dataset.mode) && game.dataset.screen !== "friend";
      if (isOurs && !/[\u0100-\u1dff\u1ea0-\u1eff]/.test(byId("rack").textContent.toLowerCase())) return;
      observer.disconnect();
      document.fonts.forEach((font) => font.load().catch(ignore));
    }
    observer.observe(game, { attributeFilter: ["data-mode", "data-screen"] });
    observer.observe(byId("rack"), { subtree: true, childList: true, characterData: true });
    check();
  }

  const wheelsOf = (bundle) => siteIndex.bundles[bundle].map((wheel) => absolute(`${siteIndex.app}/${wheel}`));

  const honourEarlyChoice = noteEarlyChoice();
  window.loader = {
    wheels: wheelsOf("core"),
    catalogue: async () => catalogue,
    helpPage: () => helpPage(root.lang),
    ready() {
      finish();
      honourEarlyChoice();
      fetchFontsAhead();
      // Plain http and blocked storage have no service worker. The game needs none.
      keepForOffline().catch(ignore);
    },
    fail: (sentence) => showFailure(() => sentence),
    crash: (detail) => fail("python", { detail }),
  };
  if (location.protocol === "file:") {
    fail("file-address");
  } else if (typeof WebAssembly !== "object") {
    fail("no-webassembly");
  } else {
    adoptUpdate().catch(ignore).then(() => {
      catchStrayErrors();
      downloadAhead();
      return startPyScript();
    }).catch((error) => fail("pyscript", { detail: error.message }));
  }
})();
