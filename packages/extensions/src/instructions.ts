import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { includesOf, isWithin } from '@kerf/sandbox/files';
import { readMarkdown } from './markdown-file.ts';

const MAX_INCLUDES = 32;

/** `within` is the repository, for a file that may be a stranger's. */
interface InstructionsFile {
  file: string;
  within?: string;
}

/** Each file's text, and after it that of the Markdown files that its `@path` lines name. */
export function readInstructions(
  files: readonly InstructionsFile[],
  home: string | undefined,
  reject: (file: string, error: unknown) => void,
): { file: string; text: string }[] {
  const seen = new Set<string>();
  let includes = 0;

  function read({ file, within }: InstructionsFile, includer?: string): { file: string; text: string }[] {
    try {
      const real = realpathSync(file);
      if (seen.has(real)) return [];
      // The file may lie where a command could have made it a link to a key.
      if (includer && !(/\.md$/i.test(real) && isWithin(within ?? '/', real)))
        throw new Error(`${includer} may include only Markdown files${within ? ' of its repository' : ''}`);
      seen.add(real);
      const text = readMarkdown(file, within).trim();
      const named = includesOf(text);
      const followed = named.slice(0, Math.max(0, MAX_INCLUDES - includes));
      includes += followed.length;
      if (followed.length < named.length)
        reject(`@${named[followed.length]} in ${file}`, `only ${MAX_INCLUDES} includes are read`);
      const pathOf = (name: string): string =>
        resolve(dirname(real), home && name.startsWith('~/') ? home + name.slice(1) : name);
      return [
        ...(text ? [{ file, text }] : []),
        ...followed.flatMap((name) => read({ file: pathOf(name), within }, file)),
      ];
    } catch (error) {
      reject(file, error);
      return [];
    }
  }
  return files.flatMap((file) => read(file));
}
