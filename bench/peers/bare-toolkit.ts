import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import type { Toolkit } from './toolkits.ts';

const END = '--end--\n';

/** The operations alone, with no checks, limits or formatting. */
export function bareToolkit(): Toolkit & Disposable {
  const shell = spawn('bash', [], { stdio: ['pipe', 'pipe', 'inherit'] });
  return {
    read: (path) => readFile(path, 'utf8'),
    async edit(path, from, to) {
      await writeFile(path, (await readFile(path, 'utf8')).replace(from, to));
      return '';
    },
    bash: (command) =>
      new Promise((resolve) => {
        let tail = '';
        shell.stdout.on('data', (chunk: Buffer) => {
          tail = tail.slice(-100) + chunk.subarray(-100);
          if (!tail.endsWith(END)) return;
          shell.stdout.removeAllListeners('data');
          resolve(tail);
        });
        shell.stdin.write(`(${command}); echo ${END}`);
      }),
    async grep(pattern) {
      const search = spawn('rg', ['--hidden', '--glob=!.git', '-n', pattern, '.'], {
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      let found = '';
      search.stdout.on('data', (chunk: Buffer) => {
        found += chunk;
        if (found.split('\n').length > 100) search.kill();
      });
      await once(search, 'close');
      return found;
    },
    [Symbol.dispose]: () => shell.stdin.end(),
  };
}
