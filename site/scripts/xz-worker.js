// Decodes xz for loader/xz.js. Each stream has a port, on which chunks go both ways until a null.
onmessage = async ({ ports: [port] }) => {
  const packed = new ReadableStream({
    start(stream) {
      port.onmessage = ({ data }) => (data ? stream.enqueue(data) : stream.close());
    },
  });
  try {
    const reader = decodeXz(packed).getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) port.postMessage(chunk.value, [chunk.value.buffer]);
    port.postMessage(null);
  } catch {
    port.postMessage("damaged");
  }
};
