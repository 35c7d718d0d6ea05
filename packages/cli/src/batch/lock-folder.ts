import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';
import { isAnotherProcess } from '../sandbox/run-id.ts';

/** Makes the folder for a batch's results, and keeps a second batch out of it. */
export function lockFolder(folder: string): Disposable {
  const own = `.lock-${process.pid}`;
  try {
    mkdirSync(folder, { recursive: true });
    const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
    // A results.jsonl alone may be another program's, and would be rewritten.
    if (names.length > 0 && !['results.jsonl', 'patches'].every((name) => names.includes(name)))
      throw new Error('it holds other files');
    // So that no task's copy of the project holds the patches of the others.
    if (!existsSync(join(folder, '.gitignore'))) writeFileSync(join(folder, '.gitignore'), '*\n');
    writeFileSync(join(folder, own), '');
  } catch (error) {
    throw new ConfigError(
      `Results can't be kept in ${folder}: ${messageOf(error)}. Name another folder with --out.`,
    );
  }
  const release = (): void => rmSync(join(folder, own), { force: true });
  for (const name of readdirSync(folder).filter((each) => /^\.lock-\d+$/.test(each) && each !== own)) {
    const pid = Number(name.slice('.lock-'.length));
    if (isAnotherProcess(pid)) {
      release();
      throw new ConfigError(
        `Process ${pid} is running a batch in ${folder}. Wait for it; if it is no kerf, delete ${name} there.`,
      );
    }
    rmSync(join(folder, name), { force: true });
  }
  return { [Symbol.dispose]: release };
}
