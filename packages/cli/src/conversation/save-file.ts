import { writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';

/** Writes a new file in `directory`, with a number in its name if that is taken, and returns its path. */
export async function saveFile(
  directory: string,
  { name, text }: { name: string; text: string },
): Promise<string> {
  const { name: stem, ext } = parse(name);
  for (let number = 1; ; number++) {
    const path = join(directory, `${stem}${number > 1 ? `-${number}` : ''}${ext}`);
    try {
      await writeFile(path, text, { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
