import type { Runtime } from './program.ts';
import { absolute } from './remote-files.ts';
import { spawnProgram } from './spawn-program.ts';

/** One `find`, read as it runs. */
export async function* walk(
  runtime: Runtime,
  directory: string,
  skip: readonly string[],
): AsyncIterable<string> {
  const top = `${absolute(directory)}/.`;
  const pruned = skip.flatMap((name) => [
    '-type',
    'd',
    '-name',
    name.replace(/[\\*?[]/g, '\\$&'),
    '-prune',
    '-o',
  ]);
  const find = await spawnProgram(runtime, [
    'find',
    top,
    ...pruned,
    '(',
    '-type',
    'f',
    '-o',
    '-type',
    'l',
    ')',
    '-print0',
  ]);
  find.stderr.resume();
  let rest = '';
  let finished = false;
  try {
    for await (const text of find.stdout.setEncoding('utf8')) {
      const paths = (rest + text).split('\0');
      rest = paths.pop() ?? '';
      for (const path of paths) yield path.slice(top.length + 1);
    }
    finished = true;
    await find.exited;
  } finally {
    if (!finished) await find.kill();
  }
}
