// Starts a Python, imports the engine, and keeps an image of its memory. See loader/memory.js.
self.fetch = unpackingFetch(fetch.bind(self));
const PREPARE = `
import gc, importlib, sitecustomize
with open("/tmp/core.whl", "rb") as wheel:
    sitecustomize.unpack(wheel.read())
from hangman.ui.feature_table import CORE, bundle_modules
for module in bundle_modules()[CORE]:
    importlib.import_module(module)
gc.collect()
`;

onunhandledrejection = () => close();
onmessage = async ({ data: { runtime, wheel, cacheName, key } }) => {
  const { loadPyodide } = await import(`${runtime}/pyodide.js`);
  const pyodide = await loadPyodide({ indexURL: runtime, _makeSnapshot: true });
  pyodide.FS.writeFile("/tmp/core.whl", new Uint8Array(await (await fetch(wheel)).arrayBuffer()));
  pyodide.runPython(PREPARE);
  const image = new Response(pyodide.makeMemorySnapshot());
  await caches.delete(cacheName);
  await (await caches.open(cacheName)).put(key, image);
  close();
};
