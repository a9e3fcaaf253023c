// A second Python that runs hangman.solver.worker. It answers each message with text, or with null.
let think;
self.fetch = unpackingFetch(fetch.bind(self));

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

async function start({ runtime, wheels }) {
  const archives = Promise.all(wheels.map(download));
  // Pyodide only logs WebAssembly that won't load, then waits for ever.
  const compile = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => compile(...given).catch(() => postMessage(null));
  const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
  const pyodide = await loadPyodide();
  for (const archive of await archives) pyodide.unpackArchive(archive, "wheel");
  return pyodide.pyimport("hangman.solver.worker").think;
}

onunhandledrejection = () => postMessage(null);
onmessage = async ({ data }) => {
  think ??= await start(data);
  postMessage(think(data.question, data.pool));
};
