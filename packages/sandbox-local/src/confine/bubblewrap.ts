import { existsSync, realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { Workspace } from '@kerf/sandbox';
import { isWithin } from '@kerf/sandbox/files';
import { SandboxError } from '@kerf/schema';
import { type Layout, mountArguments } from './mounts.ts';

const ISOLATION = ['--unshare-all', '--cap-drop', 'ALL', '--new-session', '--die-with-parent'];

/** Runs a line of script at a time, and answers each with an empty line. The sandbox ends with its input. */
const STARTER = `_nl='\n'; command -v setsid >/dev/null || { echo 'setsid is not on PATH.' >&2; exit 1; }
exec 2>/dev/null; echo; while IFS= read -r line; do eval "$line"; echo; done`;

/** One sandbox for a whole workspace, so that its commands share their processes, loopback and /tmp. */
export interface Bubblewrap {
  readonly alive: boolean;
  /** Runs one line of shell in it, which must not block. */
  run(line: string): Promise<void>;
}

export async function startBubblewrap(host: Workspace, layout: Layout): Promise<Bubblewrap> {
  const bwrap = findProgram('bwrap', host.root, 'Install bubblewrap, or use a container.');
  const flags = [...ISOLATION, ...(layout.network ? ['--share-net'] : []), ...mountArguments(layout)];
  const child = await host.spawn([bwrap, ...flags, '--', '/bin/sh', '-c', STARTER], { cwd: '/' });
  const errorOutput = text(child.stderr).catch(() => '');
  const waiting: PromiseWithResolvers<void>[] = [];
  let ending: Promise<never> | undefined;

  function answer(): Promise<void> {
    const reply = Promise.withResolvers<void>();
    waiting.push(reply);
    child.keepAlive?.(true);
    return ending ?? reply.promise;
  }

  createInterface(child.stdout)
    .on('line', () => {
      waiting.shift()?.resolve();
      child.keepAlive?.(waiting.length > 0);
    })
    .on('close', () => {
      ending = errorOutput.then((stderr) => {
        const cause = stderr.trim().replace(/\s*\n\s*/g, ' ') || 'The sandbox was ended.';
        const remedy = /namespace|uid map|RTM_NEW/.test(cause)
          ? ' Allow user namespaces, or use a container.'
          : '';
        throw new SandboxError(`Can't confine commands: ${cause}${remedy}`);
      });
      ending.catch((error) => {
        for (const { reject } of waiting.splice(0)) reject(error);
      });
    });
  await answer();

  return {
    get alive() {
      return !ending;
    },
    run(line) {
      child.stdin.write(`${line}\n`);
      return answer();
    },
  };
}

/** A program that is run outside the sandbox, and so is never taken from the root, where commands can write. */
export function findProgram(name: string, root: string, remedy: string): string {
  const found = (process.env.PATH ?? '')
    .split(':')
    .filter((folder) => folder.startsWith('/') && existsSync(`${folder}/${name}`))
    .find((folder) => !isWithin(root, realpathSync.native(folder)));
  if (found) return `${found}/${name}`;
  throw new SandboxError(`Can't confine commands: ${name} is not on PATH. ${remedy}`);
}
