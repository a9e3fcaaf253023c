// Wheels and the standard library are served as NAME.packed: an uncompressed zip, gzipped whole.
// That is smaller than a zip compressed file by file, on any host, and Python has less to do.
const unpackingFetch = (fetchFile) => async (resource, options) => {
  const url = String(resource.url ?? resource);
  if (!/\.whl$|python_stdlib\.zip$/.test(url)) return fetchFile(resource, options);
  const response = await fetchFile(`${url}.packed`);
  return response.ok ? new Response(response.body.pipeThrough(new DecompressionStream("gzip"))) : response;
};
