// Keeps one whole release for offline play. The build fills in the SHA-256 of each of its files.
const FILES = {{ files|tojson }};
const FAMILY = `hangman ${registration.scope} `;
const CACHE = FAMILY + "{{ release }}";
const AT_ONCE = 4;

async function isIntact(response, path) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === FILES[path];
}

// From an earlier release if it is unchanged, else the HTTP cache, else the server.
async function obtain(path) {
  for (const source of [() => caches.match(path), () => fetch(path), () => fetch(path, { cache: "reload" })]) {
    const response = await source();
    if (await isIntact(response, path)) {
      // A fresh response, because one that was redirected can't answer a navigation.
      const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
      return new Response(response.body, { headers: { "Content-Type": type } });
    }
  }
  throw new Error(`${path} is not as this release built it`);
}

// One missing or different file fails the install, and the release in use stays as it is.
async function keepEverything() {
  const cache = await caches.open(CACHE);
  const paths = Object.keys(FILES);
  const work = async () => {
    for (let path; (path = paths.pop()); ) await cache.put(path, await obtain(path));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

// A page asks while it is still loading. With another tab open, a game may be under way there.
async function takeOverIfAlone(page) {
  // A page that has just closed is still listed for a moment.
  for (let tries = 0; tries < 4; tries++) {
    const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
    if (windows.every(({ id, url }) => id === page.id || !url.startsWith(registration.scope))) return skipWaiting();
    await new Promise((resume) => setTimeout(resume, 150));
  }
  page.postMessage("not now");
}

oninstall = (event) => event.waitUntil(keepEverything());
onactivate = (event) => event.waitUntil(dropOtherReleases());
onmessage = (event) => event.waitUntil(takeOverIfAlone(event.source));
onfetch = (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !url.startsWith(registration.scope)) return;
  const path = url.slice(registration.scope.length) || "index.html";
  if (Object.hasOwn(FILES, path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? obtain(path)));
  }
};
