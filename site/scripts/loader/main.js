// Picks the language, gets Python running, shows progress meanwhile, and says why if it can't.
// A classic script, because a module wouldn't even run on file:// to explain the problem.
(() => {
  const SOURCE_LANGUAGE = "en";
  const UNSEEN_MS = 3000;
  const PROGRESS_MS = 300;
  const STALL_MS = 45000;
  // The next download is asked for with this much of the last to come, so the line is never idle.
  const OVERLAP_BYTES = 100_000;

  let preferences = {};
  let isInKids = new URLSearchParams(location.search).get("kids") === "1";
  try {
    // As storage/players.py and storage/keys.py have it.
    const wishes = [sessionStorage, localStorage].map((area) => area.getItem("hangman:player"));
    const player = wishes.find((id) => `hangman:player:${id}` in localStorage) ?? wishes.find(Boolean) ?? "first";
    const own = player === "first" ? "hangman:" : `hangman:@${player}:`;
    isInKids ||= `${own}kids` in localStorage;
    preferences = JSON.parse(localStorage.getItem(`${own}preferences`)) ?? {};
  } catch {
    // Nothing stored, or storage is blocked: the defaults stand.
  }
  // The remembered look applies before the first paint.
  for (const name of ["theme", "picture"]) {
    if (preferences[name]) root.dataset[name] = preferences[name];
  }
  // A child never sees the gallows or a way out, even while the page loads.
  if (isInKids) Object.assign(root.dataset, { picture: "snowman", kids: "child" });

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
  const realFetch = fetch.bind(window);
  const isFromOfflineCopy = Boolean(visit()?.workerStart > 0 && navigator.serviceWorker?.controller);
  const undo = [];
  let settled = false;
  let watchdog;
  let share = 0;
  let isDropped = false;
  let isProgressDue = false;
  let catalogue;
  let isReconnecting = false;
  const memory = memoryImage(siteIndex);
  const storedImage = memory.read();
  let isFromImage = false;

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

  async function showProgress() {
    await pageInPlace;
    isProgressDue = false;
    if (settled) return;
    const text = byId("progress-text");
    clearTimeout(watchdog);
    // A slow device may still get there, so this is a remark and not the end.
    watchdog = setTimeout(() => (text.textContent = say("stalled")), STALL_MS);
    byId("progress").value = 0.9 * share;
    text.textContent = say(isDropped ? "dropped" : share < 1 ? "loading" : "starting", { percent: Math.floor(100 * share) });
  }

  // Each change is painted, which takes time from the download.
  function showProgressSoon() {
    if (!isProgressDue) setTimeout(showProgress, PROGRESS_MS);
    isProgressDue = true;
  }

  function noteLine(isDown) {
    isDropped = isDown;
    showProgressSoon();
  }

  // The offline copy has a file or it hasn't, and once there is a game the player can try again.
  function download(url, count = ignore) {
    if (isFromOfflineCopy || settled) return realFetch(url);
    const onLost = () => fail("unreachable", { path: inSite(url) });
    function onBytes(size) {
      count(size);
      noteLine(false);
    }
    return fetchResuming(realFetch, url, { onBytes, onDrop: () => noteLine(true), onLost });
  }

  async function fetchOrFail(path, onBytes) {
    const response = await download(path, onBytes).catch(ignore);
    if (response?.ok) return response;
    fail(response ? "refused" : "unreachable", { path, status: response?.status });
    throw new Error(`couldn’t download ${path}`);
  }

  // A page never asks again for a script that failed. So when the connection is back, it reloads.
  async function recoverScript(path) {
    if (settled || isReconnecting) return;
    isReconnecting = true;
    const isBack = await fetchOrFail(path).then((response) => response.arrayBuffer()).catch(ignore);
    // Only once, since a script may fail for some other reason.
    if (isBack && visit()?.type !== "reload") location.reload();
    else fail("missing", { path });
  }

  // Python's share of a translation: the catalogue, and the module that reads it.
  function downloadCatalogue() {
    catalogue = fetchOrFail(`${siteIndex.locale}/${language}.mo.bin`)
      .then(async (response) => new Uint8Array(await response.arrayBuffer()));
    window.loader.wheels.push(...wheelsOf("gettext"));
  }

  // Asks for all that Python will want, and hands each file over when it does.
  function downloadAhead() {
    const script = `${siteIndex.app}/xz-worker.js`;
    const xz = xzDecoder(script, () => recoverScript(script));
    const total = Object.values(siteIndex.downloads).reduce((sum, size) => sum + size);
    const started = new Map();
    let received = 0;
    if (!isFromOfflineCopy) xz.start();

    function unpack(url, response) {
      return unpacked(url, response, (packed) => xz.decode(packed, () => fail("damaged", { path: inSite(url) })));
    }

    function begin(path, onBytes) {
      const response = fetchOrFail(path, onBytes).then((packed) => unpack(path, packed));
      response.catch(ignore);
      return response;
    }

    // One after another, in the order of use, so that each is put to work while the next arrives.
    let turn = Promise.resolve();
    for (const [path, size] of Object.entries(siteIndex.downloads)) {
      if (isFromOfflineCopy) {
        // The memory image makes the wheel needless.
        if (!path.includes(".whl")) started.set(absolute(path), begin(path));
        continue;
      }
      let left = size;
      const previous = turn;
      turn = new Promise((next) => {
        function count(bytes) {
          share = (received += bytes) / total;
          if ((left -= bytes) < OVERLAP_BYTES) next();
        }
        started.set(absolute(path), previous.then(() => begin(path, count)));
      });
    }
    compileAhead(started.values().next().value);
    for (const path of siteIndex.small) started.set(absolute(path), begin(path));
    if (isFromOfflineCopy) share = 1;
    showProgress();

    function take(url) {
      const response = started.get(url);
      started.delete(url);
      return response ?? download(url).then((packed) => unpack(url, packed));
    }
    window.fetch = (resource, options) => (settled ? realFetch(resource, options) : take(absolute(resource.url ?? resource)));
    unpackDownloads(take);
    undo.push(xz.end);
  }

  function catchStrayErrors() {
    const report = ({ reason, message }) => crash(reason?.message ?? message ?? reason);
    addEventListener("unhandledrejection", report);
    undo.push(() => removeEventListener("unhandledrejection", report));
  }

  function compileAhead(response) {
    const compiled = WebAssembly.compileStreaming(response);
    const report = (error) => crash(error.message);
    compiled.catch(report);
    undo.push(watchWebAssembly(report, compiled));
  }

  async function startPython() {
    for (const href of siteIndex.modules) {
      const onerror = () => recoverScript(href);
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
    }
    // Pyodide needs neither the page nor PyScript, so it doesn't wait for them.
    const python = loadPyodide();
    python.catch(ignore);
    window.loader.loadPyodide = () => python;
    await Promise.all([pageInPlace, adoptUpdate().catch(ignore)]);
    if (root.lang !== SOURCE_LANGUAGE) downloadCatalogue();
    await startPyScript(absolute(siteIndex.app), absolute(siteIndex.runtime));
  }

  async function loadPyodide() {
    const image = await storedImage;
    isFromImage = Boolean(image);
    if (!isFromImage) window.loader.wheels.unshift(...wheelsOf("core"));
    return startPyodide(absolute(siteIndex.runtime), { image }).catch(crashWith);
  }

  // If the image may be to blame, the page starts again without it.
  function crash(detail) {
    if (isReconnecting) return;
    if (settled || !isFromImage) return fail("python", { detail });
    finish();
    memory.giveUp().finally(() => location.reload());
  }

  function crashWith(error) {
    crash(error.message);
    throw error;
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

  const wheelsOf = (bundle) => siteIndex.bundles[bundle].map((wheel) => absolute(`${siteIndex.app}/${wheel}`));

  const honourEarlyChoice = noteEarlyChoice();
  window.loader = {
    wheels: [],
    catalogue: async () => catalogue,
    helpPage: () => helpPage(root.lang),
    ready() {
      finish();
      honourEarlyChoice();
      fetchFontsAhead();
      memory.started().catch(ignore);
      // Plain http and blocked storage have no service worker. The game needs none.
      keepForOffline().then(memory.makeIfMissing).catch(ignore);
    },
    fail: (sentence) => showFailure(() => sentence),
    crash,
  };
  if (location.protocol === "file:") {
    fail("file-address");
  } else if (window.origin === "null") {
    fail("sandboxed");
  } else if (typeof WebAssembly !== "object") {
    fail("no-webassembly");
  } else {
    catchStrayErrors();
    downloadAhead();
    startPython().catch((error) => isReconnecting || fail("pyscript", { detail: error.message }));
  }
})();
