// An import of one of Node's modules would also load all that the module keeps for later.
const { readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire, getCompileCacheDir } = process.getBuiltinModule('node:module');
const { join } = process.getBuiltinModule('node:path');
const { Script } = process.getBuiltinModule('node:vm');
const { crc32 } = process.getBuiltinModule('node:zlib');

const CHECKSUM_BYTES = 4;
/** The start is over by then, and V8 has not yet dropped the code that only the start needs. */
const SAVE_AFTER_MS = 10_000;

interface Chunk {
  module: { exports: unknown };
  script: InstanceType<typeof Script>;
  cacheFile: string | undefined;
  sourceChecksum: number;
  cachedBytes: number;
}

/**
 * Gives a `require` for the CommonJS chunks in a folder, which keeps their bytecode beside Node's compile cache.
 * Node saves a module's bytecode before the module runs, so each function that is then called is compiled at every
 * start. This saves it afterwards, with those functions in it.
 */
export function chunkLoader(folder: string): (id: string) => unknown {
  const requireOther = createRequire(join(folder, 'main.cjs'));
  const chunks = new Map<string, Chunk>();
  let saving: NodeJS.Timeout | undefined;

  function require(id: string): unknown {
    return id.startsWith('./') ? (chunks.get(id) ?? load(id)).module.exports : requireOther(id);
  }

  function load(id: string): Chunk {
    const filename = join(folder, id);
    const source = readFileSync(filename);
    const sourceChecksum = crc32(source);
    const cacheFolder = getCompileCacheDir();
    const cacheFile = cacheFolder && join(cacheFolder, `kerf-${crc32(filename).toString(16)}`);
    const cachedData = cacheFile ? readCache(cacheFile, sourceChecksum) : undefined;
    const code = `(function(exports,require,module,__filename,__dirname){${source}\n})`;
    const script = new Script(code, { filename, cachedData });
    const cachedBytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
    if (cacheFile && cachedBytes === 0) saveLater();

    const chunk = { module: { exports: {} }, script, cacheFile, sourceChecksum, cachedBytes };
    chunks.set(id, chunk);
    try {
      script.runInThisContext()(chunk.module.exports, requireAny, chunk.module, filename, folder);
    } catch (error) {
      chunks.delete(id);
      throw error;
    }
    return chunk;
  }

  /** A new chunk means a new path through the others too, so all are saved again. */
  function saveLater(): void {
    if (saving) return;
    saving = setTimeout(save, SAVE_AFTER_MS).unref();
    process.on('exit', save);
  }

  function save(): void {
    clearTimeout(saving);
    saving = undefined;
    process.off('exit', save);
    for (const chunk of chunks.values()) writeCache(chunk);
  }

  const requireAny = Object.assign(require, requireOther);
  return requireAny;
}

/** V8 checks neither that the bytecode is whole nor that it is of this source, so the file begins with a checksum of both. */
function readCache(file: string, sourceChecksum: number): Buffer | undefined {
  try {
    const bytes = readFileSync(file);
    const bytecode = bytes.subarray(CHECKSUM_BYTES);
    return bytes.readUInt32BE() === crc32(bytecode, sourceChecksum) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(chunk: Chunk): void {
  const { script, cacheFile, sourceChecksum, cachedBytes } = chunk;
  if (!cacheFile) return;
  const bytecode = script.createCachedData();
  if (bytecode.length <= cachedBytes) return;
  chunk.cachedBytes = bytecode.length;
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(bytecode, sourceChecksum));
  try {
    writeFileSync(cacheFile, Buffer.concat([checksum, bytecode]), { mode: 0o600 });
  } catch {
    // The next start is only slower.
  }
}
