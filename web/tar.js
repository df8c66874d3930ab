// Unpacks an archive into Pyodide's file system, before there is a Python to do it.

const BLOCK = 512;
const decoder = new TextDecoder();

export const inflate = (stream) =>
  new Response(stream.pipeThrough(new DecompressionStream("gzip")));

export const bytes = async (response) => new Uint8Array(await response.arrayBuffer());

/** The content of a gzip file, which the host or the service worker may have unzipped already. */
export async function unzipped(response, asStream = (data) => new Response(data).body) {
  const data = await bytes(response);
  return data[0] === 0x1f && data[1] === 0x8b ? bytes(inflate(asStream(data))) : data;
}

/** The archive's files, as a list of [path, bytes]. */
export function untar(archive) {
  const field = (start, length) =>
    decoder.decode(archive.subarray(start, start + length)).split("\0", 1)[0];
  const files = [];
  for (let at = 0; archive[at] !== 0; ) {
    const size = parseInt(field(at + 124, 12), 8);
    if (!(at + BLOCK + size <= archive.length)) throw new Error("The archive is cut short.");
    files.push([`/${field(at, 100)}`, archive.subarray(at + BLOCK, at + BLOCK + size)]);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

export function write(FS, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, data] of files) FS.writeFile(path, data, { canOwn: true });
}
