// Decodes xz in a worker, so that the page can meanwhile be drawn and run Pyodide's scripts.
// Safari can't hand a stream to a worker, so the chunks go one by one.
function xzDecoder(script, onMissing) {
  let worker;

  async function send(packed, port) {
    const reader = packed.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) port.postMessage(chunk.value);
    port.postMessage(null);
  }

  const start = () => (worker ??= Object.assign(new Worker(script), { onerror: onMissing }));
  const decode = (packed, onDamaged) => new ReadableStream({
    start(stream) {
      const { port1, port2 } = new MessageChannel();
      start().postMessage(null, [port2]);
      port1.onmessage = ({ data }) => {
        if (data === "damaged") onDamaged();
        else if (data) stream.enqueue(data);
        else stream.close();
      };
      send(packed, port1).catch((error) => stream.error(error));
    },
  });
  return { start, decode, end: () => worker?.terminate() };
}
