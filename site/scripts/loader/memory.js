// A return visit starts from an image of Python's memory, with the engine already imported.
// This browser makes it, so it costs no download. It is made before any game, and holds none.
function memoryImage({ app, runtime, bundles }) {
  const cacheName = `hangman-memory ${absolute("./")}`;
  // Pyodide adapts to the browser as it starts, so a new browser gets a new image.
  const key = absolute(`${app}/${runtime}?${encodeURIComponent(navigator.userAgent)}`);
  const TRYING = "hangman-memory";

  async function read() {
    // This tab's last start from the image never finished, so this one does without.
    if (sessionStorage.getItem(TRYING)) return undefined;
    const image = await (await caches.match(key, { cacheName }))?.arrayBuffer();
    if (!image?.byteLength) return undefined;
    sessionStorage.setItem(TRYING, "1");
    return withBlanks(new Uint8Array(image));
  }

  function withBlanks(stored) {
    let at = stored.indexOf("\n".charCodeAt(0)) + 1;
    const { size, block, starts } = JSON.parse(new TextDecoder().decode(stored.subarray(0, at)));
    const memory = new Uint8Array(size);
    for (const start of starts) memory.set(stored.subarray(at, (at += block)), start);
    return memory;
  }

  return {
    read: () => read().catch(ignore),
    started: async () => sessionStorage.removeItem(TRYING),
    // An empty image is neither used nor made again.
    giveUp: async () => (await caches.open(cacheName)).put(key, new Response("")),
    async makeIfMissing() {
      if (await caches.match(key, { cacheName })) return;
      const wheel = absolute(`${app}/${bundles.core[0]}`);
      new Worker(`${app}/memory-worker.js`, { type: "module" })
        .postMessage({ runtime: absolute(runtime), touchPoints: navigator.maxTouchPoints, wheel, cacheName, key });
    },
  };
}
