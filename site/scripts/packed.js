// How the large files travel. The build puts this ahead of the loader and of every worker.
// What a first game needs is served as NAME.xz.bin, and any other wheel as NAME.bin, gzipped.
// Either is small on a host that compresses nothing, and has an ending that every host knows.
const XZ = ".xz.bin";
// xz is slow to decode, so the offline copy holds the contents, and says so with this header.
const UNPACKED = "X-Unpacked";

function packedName(url) {
  if (/\.wasm$|python_stdlib\.zip$|\/honest_hangman-[^/]*\.whl$/.test(url)) return url + XZ;
  return url.endsWith(".whl") ? `${url}.bin` : url;
}

// The contents of the packed file that `response` brings from `url`. Any other is left as it is.
function unpacked(url, response, decodeXz) {
  if (!response.ok || response.headers.has(UNPACKED) || !/(\.xz|\.whl)\.bin$/.test(url)) return response;
  const body = url.endsWith(XZ) ? decodeXz(response.body) : response.body.pipeThrough(new DecompressionStream("gzip"));
  const type = url.endsWith(`.wasm${XZ}`) ? "application/wasm" : "application/zip";
  return new Response(body, { headers: { "Content-Type": type, [UNPACKED]: "1" } });
}
