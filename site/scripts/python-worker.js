// A second Python, for the solver or for reading lists. A message names wheels, and a function in
// them to call. The reply is { isWorking } once they are in place and then { answer }, or else null.
let pyodide;
const installed = new Set();
unpackDownloads();
watchWebAssembly(() => postMessage(null));

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

async function prepare({ runtime, touchPoints, wheels }) {
  const missing = wheels.filter((url) => !installed.has(url));
  if (!missing.length) return;
  const archives = Promise.all(missing.map(download));
  tellWorkerOfTouch(touchPoints);
  pyodide ??= await startPyodide(runtime);
  pyodide.runPython("import gc; gc.enable()");
  const unpack = pyodide.runPython("import sitecustomize; lambda js: sitecustomize.unpack(js.to_bytes())");
  for (const archive of await archives) unpack(archive);
  missing.forEach((url) => installed.add(url));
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
