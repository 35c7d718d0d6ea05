import { SandboxError } from '@kerf/schema';
import { frameReader, newFrameMark } from '../processes/frames.ts';
import { findCommand } from '../repository/listing/generated-folders.ts';
import type { FileStat, Workspace } from '../workspace.ts';
import { word } from './channel.ts';
import type { Answer, Connection } from './connection.ts';
import { absolute } from './container.ts';
import { CAUSES, MISSING } from './library.ts';
import type { Container } from './program.ts';
import { spawnProgram } from './spawn-program.ts';

/** More than a Buffer should hold, and a number that every `head` takes. */
const ALL_BYTES = 2 ** 31 - 1;

type Files = Required<
  Pick<Workspace, 'stat' | 'realpath' | 'readBytes' | 'writeFile' | 'remove' | 'readMany'>
>;

const TYPES: Record<number, FileStat['type']> = { 4: 'directory', 8: 'file', 10: 'symlink' };

/** File operations, each in one round trip. */
export function remoteFiles({ ask }: Connection): Files {
  const at = (path: string): string => word(absolute(path));

  return {
    async stat(path, options) {
      const answer = await ask(`_stat ${at(path)} ${options?.followLinks === false ? '' : '-L'}`);
      return answer.status === MISSING ? undefined : parseStat(outputOf('look at', path, answer).toString());
    },
    async realpath(path) {
      const answer = await ask(`_realpath ${at(path)}`);
      return answer.status === MISSING
        ? undefined
        : outputOf('resolve', path, answer).toString().slice(0, -1);
    },
    async readBytes(path, { offset = 0, length = ALL_BYTES } = {}) {
      const answer = await ask(`_read ${at(path)} ${offset + 1} ${Math.min(length, ALL_BYTES)}`);
      return outputOf('read', path, answer.status === 0 ? answer : { ...answer, output: Buffer.alloc(0) });
    },
    async writeFile(path, data, options) {
      const bytes = typeof data === 'string' ? Buffer.from(data) : data;
      const script = `_write ${at(path)} ${bytes.length} ${options?.mode?.toString(8) ?? ''} 2>&1`;
      outputOf('write', path, await ask(script, bytes));
    },
    async remove(path, options) {
      outputOf('remove', path, await ask(`_remove ${at(path)} ${options?.recursive ? '-r' : ''}`));
    },
    async readMany(paths, { maxBytes = ALL_BYTES } = {}) {
      if (paths.length === 0) return [];
      // One `head` prints every file, and after each a small file that holds a mark.
      const { token, bytes } = newFrameMark();
      const names = paths.map((path) => (path.includes('\0') ? '/' : absolute(path)));
      const count = Math.max(bytes.length + 1, Math.min(maxBytes, ALL_BYTES));
      const { output } = await ask(`_read_many ${token} ${count}`, Buffer.from(`${names.join('\0')}\0`));
      const contents: (Uint8Array | undefined)[] = [];
      let content: Buffer = Buffer.alloc(0);
      frameReader(bytes, 1, {
        data(chunk) {
          content = chunk;
        },
        end(found) {
          contents.push(found === '1' ? content.subarray(0, maxBytes) : undefined);
          content = Buffer.alloc(0);
        },
      })(output);
      if (contents.length === paths.length) return contents;
      throw new SandboxError("Can't read files in bulk: the image lacks xargs or head, or its disk is full.");
    },
  };
}

function outputOf(verb: string, path: string, { status, output }: Answer): Buffer {
  if (status === 0) return output;
  const cause =
    CAUSES[status] ?? (output.toString().trim() || `the container's shell gave status ${status}.`);
  throw new SandboxError(`Can't ${verb} ${path}: ${cause}`);
}

function parseStat(line: string): FileStat {
  const [hex = '', size, seconds] = line.split(' ');
  const mode = Number.parseInt(hex, 16);
  const fraction = Number(/\.\d+/.exec(line)?.[0] ?? 0);
  return {
    type: TYPES[mode >> 12] ?? 'other',
    size: Number(size),
    mode: mode & 0o7777,
    mtimeMs: (Number(seconds) + fraction) * 1000,
  };
}

/** One `find`, read as it runs. */
export async function* walk(
  container: Container,
  directory: string,
  skip: readonly string[],
): AsyncIterable<string> {
  const top = `${absolute(directory)}/.`;
  const find = await spawnProgram(container, findCommand(top, skip));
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
