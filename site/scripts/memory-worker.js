// Starts a Python, imports the engine, and keeps an image of its memory. See loader/memory.js.
unpackDownloads();
watchWebAssembly(() => close());
const BLOCK = 65536;
const PREPARE = `
import gc, importlib, sitecustomize, sys
with open("/tmp/core.whl", "rb") as wheel:
    sys.meta_path.insert(0, sitecustomize.WheelInMemory(wheel.read()))
from hangman.ui.feature_table import CORE, bundle_modules
for module in bundle_modules()[CORE]:
    importlib.import_module(module)
sys.modules["hangman.browser.main"].warm_up()
gc.collect()
`;

// Most of the memory is zeros. This keeps the other blocks, after a line that says where each goes.
function withoutBlanks(memory) {
  const block = (start) => memory.subarray(start, start + BLOCK);
  const starts = Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, n) => n * BLOCK)
    .filter((start) => block(start).some(Boolean));
  const layout = JSON.stringify({ size: memory.length, block: BLOCK, starts });
  return new Blob([`${layout}\n`, ...starts.map(block)]);
}

onunhandledrejection = () => close();
onmessage = async ({ data: { runtime, touchPoints, wheel, cacheName, key } }) => {
  tellWorkerOfTouch(touchPoints);
  const pyodide = await startPyodide(runtime, { makesImage: true });
  pyodide.FS.writeFile("/tmp/core.whl", new Uint8Array(await (await fetch(wheel)).arrayBuffer()));
  pyodide.runPython(PREPARE);
  const image = new Response(withoutBlanks(pyodide.makeMemorySnapshot()));
  await caches.delete(cacheName);
  await (await caches.open(cacheName)).put(key, image);
  close();
};
