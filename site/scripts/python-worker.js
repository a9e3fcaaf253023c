// A second Python, for the solver or for reading lists. A message names wheels, and a function in
// them to call. The reply is { isWorking } once they are in place and then { answer }, or else null.
let pyodide;
const unpacked = new Set();
self.fetch = unpackingFetch(fetch.bind(self));

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

async function start(runtime) {
  // Pyodide only logs WebAssembly that won't load, then waits for ever.
  const compile = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => compile(...given).catch(() => postMessage(null));
  const { loadPyodide } = await import(`${runtime}/pyodide.js`);
  // Without indexURL, Pyodide reads its folder from a stack trace, and trips on parentheses.
  return loadPyodide({ indexURL: runtime });
}

async function prepare({ runtime, wheels }) {
  const missing = wheels.filter((url) => !unpacked.has(url));
  if (!missing.length) return;
  const archives = Promise.all(missing.map(download));
  pyodide ??= await start(runtime);
  pyodide.runPython("import gc; gc.enable()");
  const unpack = pyodide.runPython("import sitecustomize; lambda js: sitecustomize.unpack(js.to_bytes())");
  for (const archive of await archives) unpack(archive);
  missing.forEach((url) => unpacked.add(url));
}

onunhandledrejection = () => postMessage(null);
onmessage = async ({ data }) => {
  await prepare(data);
  postMessage({ isWorking: true });
  const given = data.given.map((value) => pyodide.toPy(value));
  const answer = pyodide.pyimport(data.module)[data.call](...given);
  postMessage({ answer: answer.toJs?.() ?? answer });
  [answer, ...given].forEach((value) => value.destroy?.());
};
