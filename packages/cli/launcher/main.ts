// The bundle has this in place of src/main.ts, which it loads as a chunk.
import { chunkLoader } from './chunk-loader.ts';

const load = chunkLoader(import.meta.dirname);

/** Runs `kerf` with these arguments on this process's streams, and sets `process.exitCode`. */
export async function main(args: readonly string[]): Promise<void> {
  await (load('./main.cjs') as { main: typeof main }).main(args);
}
