import { randomBytes } from 'node:crypto';
import { ConfigError, SandboxError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import { isWithin } from '../files/paths.ts';
import { newMark } from '../processes/end-processes.ts';
import { execBySpawn } from '../processes/exec-output.ts';
import { shellQuote } from '../processes/shell-quote.ts';
import type { Workspace, WorkspaceProcess } from '../workspace.ts';
import type { SandboxSession, Site } from './session.ts';
import { sessionFiles } from './session-files.ts';
import { endMarked, sessionSpawn } from './session-spawn.ts';

const optionsSchema = z.strictObject({ root: z.string().min(1).default('.') });

const PREPARE = 'mkdir -p "$1" "$2" && chmod 700 "$2" && cd -P "$1" && pwd -P && cd -P "$2" && pwd -P';

/**
 * A workspace in one of the AI SDK's sandbox sessions. `root` is the session's working folder by default.
 * Disposing of it ends its programs, and leaves the session and the root to their owner.
 */
export async function openSandboxSession(
  session: SandboxSession,
  options: { root?: string } = {},
): Promise<Workspace> {
  const settings = parseOptions('openSandboxSession', optionsSchema, options);
  if (typeof session?.run !== 'function')
    throw new ConfigError("openSandboxSession needs a provider's session.");
  const id = randomBytes(6).toString('hex');
  const sh: Site['sh'] = async (script, ...args) =>
    session
      .run({ command: `set -- ${args.map(shellQuote).join(' ')}\n${script}` })
      .then(undefined, (cause) => {
        throw new SandboxError(`The sandbox did not answer: ${messageOf(cause)}`, { cause });
      });

  const { exitCode, stdout, stderr } = await sh(PREPARE, settings.root, `/tmp/kerf-${id}`);
  const [root = '', scratch = ''] = stdout.split('\n');
  if (exitCode !== 0) throw new SandboxError(`Can't use ${settings.root} in the sandbox: ${stderr.trim()}`);
  if (isWithin(root, scratch)) throw new ConfigError(`The root ${root} holds /tmp. Give another as root.`);

  let disposal: Promise<void> | undefined;
  const absolute = (path: string): string => {
    if (disposal) throw new SandboxError(`The workspace ${id} was disposed of. Open another.`);
    return path.startsWith('/') ? path : `${root}/${path}`;
  };
  const site: Site = { session, scratch, liveInput: await takesInput(session), absolute, sh };
  const mark = newMark();
  const running = new Set<WorkspaceProcess>();

  const spawn: Workspace['spawn'] = async (argv, spawnOptions) => {
    const child = await sessionSpawn(site, mark, argv, spawnOptions);
    running.add(child);
    child.exited.catch(() => {}).then(() => running.delete(child));
    return child;
  };

  async function free(): Promise<void> {
    await Promise.all([...running].map((child) => child.kill()));
    await endMarked(site, mark);
    await sh('rm -rf "$1"', scratch);
  }

  const dispose = (): Promise<void> => {
    disposal ??= free();
    return disposal;
  };
  return {
    id,
    root,
    scratch,
    isolated: true,
    liveInput: site.liveInput,
    ...sessionFiles(site),
    spawn,
    exec: (argv, execOptions) => execBySpawn({ spawn }, argv, execOptions),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

/** A session without it should refuse, but older ones ignore the request. */
async function takesInput(session: SandboxSession): Promise<boolean> {
  try {
    const child = await session.spawn({ command: 'cat', stdin: true });
    await child.stdin?.close();
    await child.wait();
    return child.stdin !== undefined;
  } catch {
    return false;
  }
}
