// A download that outlasts a dropped connection, and goes on from the byte that it had reached.
const RETRY_MS = [500, 1000, 2000, ...Array(30).fill(4000)];
const SILENCE_MS = 20000;

// Like fetch, but the body is read at once, however slowly it is used. `onBytes` hears the size of
// each new chunk, `onDrop` of each failed try, and `onLost` that there will be no more tries.
function fetchResuming(fetchFile, url, { onBytes, onDrop, onLost }) {
  let received = 0;
  let failures = 0;
  let patience = SILENCE_MS;
  let stream; // the body of our own response, once the host has answered

  // A dead line may raise no error. But a school's filter may hold a whole file back to scan it,
  // so each silence is given longer than the last.
  async function unlessSilent(step, connection) {
    const timer = setTimeout(() => {
      patience *= 2;
      connection.abort();
    }, patience);
    return step.finally(() => clearTimeout(timer));
  }

  async function attempt(answer) {
    const connection = new AbortController();
    const headers = received ? { Range: `bytes=${received}-` } : {};
    const response = await unlessSilent(fetchFile(url, { headers, signal: connection.signal }), connection);
    if (!response.ok) {
      if (!stream) return answer(response);
      if (response.status === 416) return; // nothing was left
      throw new Error(response.statusText);
    }
    if (!stream) answer(new Response(new ReadableStream({ start: (it) => void (stream = it) }), response));
    // A host that knows no ranges starts again from the top.
    let at = response.status === 206 ? received : 0;
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await unlessSilent(reader.read(), connection)).done; ) {
      const fresh = chunk.value.subarray(received - at);
      at += chunk.value.length;
      if (!fresh.length) continue;
      received = at;
      failures = 0;
      onBytes(fresh.length);
      stream.enqueue(fresh);
    }
  }

  async function persist(answer) {
    for (;;) {
      try {
        await attempt(answer);
        return stream?.close();
      } catch (error) {
        if (failures === RETRY_MS.length) throw error;
        onDrop();
        await new Promise((resume) => setTimeout(resume, RETRY_MS[failures++]));
      }
    }
  }

  return new Promise((resolve, reject) => {
    persist(resolve).catch((error) => {
      onLost();
      stream?.error(error);
      reject(error);
    });
  });
}
