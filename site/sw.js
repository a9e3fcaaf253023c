// Keeps one release for offline play: its core, and the languages in use.
// The build fills in the SHA-256 of each file as it is kept, and the language of each that has one.
const FILES = {{ files|tojson }};
const LANGUAGE_OF = {{ language_of|tojson }};
const FAMILY = `hangman ${registration.scope} `;
const CACHE = FAMILY + "{{ release }}";
// What starts the game. Each of these but the page has a name that changes with its content.
const STARTS_THE_GAME = /^(index\.html$|app\/|runtime\/|locale\/)/;
const AT_ONCE = 4;

const pathOf = (url) => url.split(/[?#]/)[0].slice(registration.scope.length) || "index.html";
const filesOf = (languages) => Object.keys(FILES).filter((path) => languages.includes(LANGUAGE_OF[path]));

async function isIntact(response, path) {
  if (!response?.ok) return false;
  // Some hosts rewrite a page's links, so a page is known by the mark that the build put in it.
  if (path.endsWith(".html")) return (await response.clone().text()).includes(FILES[path]);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === FILES[path];
}

// An xz file is decoded once, here, so that no later start need do it.
async function asKept(response, path) {
  if (!response?.ok || !path.endsWith(XZ)) return response;
  const contents = unpacked(path, response, decodeXz);
  const headers = contents.headers;
  return contents.arrayBuffer().then((bytes) => new Response(bytes, { headers }), () => undefined);
}

// From an earlier release if it is unchanged, else the HTTP cache, else the server.
async function obtain(path) {
  for (const source of [() => caches.match(path), () => fetch(path), () => fetch(path, { cache: "reload" })]) {
    const response = await asKept(await source(), path);
    if (await isIntact(response, path)) {
      // A fresh response, because one that was redirected can't answer a navigation.
      // It keeps the host's headers, such as its security policy, but its body is already decoded.
      const headers = new Headers(response.headers);
      for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
      return new Response(response.body, { headers });
    }
  }
  throw new Error(`${path} is not as this release built it`);
}

const keptPaths = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => pathOf(url));
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

// Keeps what is missing of the core and of these paths' languages. Returns those that failed.
async function keepWith(used) {
  const cache = await caches.open(CACHE);
  const kept = new Set(await keptPaths(CACHE));
  const languages = [...new Set([undefined, ...used.map((path) => LANGUAGE_OF[path])])];
  const paths = filesOf(languages).filter((path) => !kept.has(path));
  const failed = [];
  async function work() {
    while (paths.length) {
      const path = paths.pop();
      await obtain(path).then((response) => cache.put(path, response)).catch(() => failed.push(path));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return failed;
}

// A file that fails is tried again at the next visit. But an update that couldn't start offline
// must not replace a release that can.
async function install() {
  const failed = await keepWith((await Promise.all((await releases()).map(keptPaths))).flat());
  const needed = failed.find((path) => STARTS_THE_GAME.test(path));
  if (needed && registration.active) throw new Error(`couldn’t keep ${needed}`);
}

async function isAlone(page) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.every(({ id, url }) => id === page.id || !url.startsWith(registration.scope));
}

// A page asks while it is still loading. With another tab open, a game may be under way there.
async function takeOverIfAlone(page) {
  // A page that has just closed is still listed for a moment.
  for (let tries = 0; tries < 4; tries++) {
    if (await isAlone(page)) return skipWaiting();
    await new Promise((resume) => setTimeout(resume, 150));
  }
  page.postMessage("not now");
}

async function afterStart(page, urls) {
  await keepWith([...urls.map(pathOf), ...(await keptPaths(CACHE))]);
  // Another tab may still be running an earlier release, and a later one may be on its way.
  if (!registration.installing && !registration.waiting && (await isAlone(page))) {
    await Promise.all((await releases()).map((name) => name !== CACHE && caches.delete(name)));
  }
}

async function answer(event, path) {
  const kept = await caches.match(path, { cacheName: CACHE });
  if (kept) return kept;
  if (LANGUAGE_OF[path]) event.waitUntil(keepWith([path]));
  return obtain(path).catch(() => fetch(event.request));
}

oninstall = (event) => event.waitUntil(install());
onactivate = (event) => event.waitUntil(clients.claim());
onmessage = (event) => {
  const { data, source } = event;
  if (data === "take over") event.waitUntil(takeOverIfAlone(source));
  else if (data === "update now") event.waitUntil(skipWaiting());
  else event.waitUntil(afterStart(source, data.used));
};
onfetch = (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const asked = pathOf(url);
  const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(FILES, name));
  if (path) {
    event.respondWith(answer(event, path));
  } else if (STARTS_THE_GAME.test(asked)) {
    event.respondWith(caches.match(asked).then((earlier) => earlier ?? fetch(event.request)));
  }
};
