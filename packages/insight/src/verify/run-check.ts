import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Workspace } from '@kerf/sandbox';
import { redactorOf, redactText } from '@kerf/sandbox/internal';
import type { Authorize } from '@kerf/schema';
import type { PlannedCheck } from '../project/project.ts';
import { runShell } from './run-shell.ts';

const TIMEOUT_MINUTES = 10;
const NOT_FOUND = 127;

/** Where checks run: the project's root, or a copy of it. */
export interface Site {
  workspace: Workspace;
  root: string;
  env?: Readonly<Record<string, string>>;
  authorize?: Authorize;
  signal?: AbortSignal;
}

export type Run =
  | { status: 'passed' }
  | { status: 'failed'; output: string }
  | { status: 'not-installed' | 'not-run'; detail: string };

export async function runCheck(site: Site, { kind, command, directory }: PlannedCheck): Promise<Run> {
  const { workspace, signal } = site;
  const cwd = posix.join(site.root, directory);
  const decision = await site.authorize?.({
    callID: `verify_${randomUUID()}`,
    tool: 'verify',
    input: { command },
    traits: { readOnly: false, untrusted: false, outbound: workspace.network !== false },
    requests: [{ action: 'shell', resource: command, cwd }],
    preview: async () => ({ command }),
    signal,
  });
  if (decision?.allowed === false) {
    const rule = JSON.stringify({ action: 'shell', resource: command, effect: 'allow' });
    const cause = decision.reason.replace(/ (Feedback:|Go on without it|Do not try it).*/s, '');
    const way = /is denied by/.test(cause)
      ? 'change that rule'
      : `approve it (--yes) or add the rule ${rule}`;
    return { status: 'not-run', detail: `${cause} To allow it, ${way}.` };
  }

  // Python leaves nothing in the tree, and no test runner waits for changes.
  const bytecode = `${workspace.scratch}/bytecode-${randomUUID()}`;
  const quiet: Site['env'] =
    kind === 'build' ? { PYTHONPYCACHEPREFIX: bytecode } : { PYTHONDONTWRITEBYTECODE: '1', CI: '1' };
  const env = { NO_COLOR: '1', ...quiet, ...site.env };
  const { exitCode, stdout, timedOut } = await runShell(workspace, command, {
    cwd,
    env,
    signal,
    timeoutMs: TIMEOUT_MINUTES * 60_000,
  }).finally(() => workspace.remove(bytecode, { recursive: true }));
  if (exitCode === 0 && !timedOut) return { status: 'passed' };

  const output = redactText(redactorOf(workspace), stripVTControlCharacters(stdout)).replace(/\r\n?/g, '\n');
  if (timedOut)
    return { status: 'failed', output: `${output}\nError: stopped after ${TIMEOUT_MINUTES} minutes.` };
  const tool = missingTool(output.slice(-2000), exitCode);
  if (tool) return { status: 'not-installed', detail: `${tool} is not installed.` };
  return {
    status: 'failed',
    output: output.trim() || `It ended with code ${exitCode}, and printed nothing.`,
  };
}

/** A missing script of the project's own, such as `./build.sh`, is a failure and not a missing tool. */
function missingTool(ending: string, exitCode: number): string | undefined {
  const module = /^\S*python[\d.]*: No module named (\w+)$/m.exec(ending)?.[1];
  if (module) return module;
  if (exitCode !== NOT_FOUND && !/Error 127$|ELIFECYCLE|exit code 127/m.test(ending)) return undefined;
  return /: ([\w.+-]+): (?:(?:command )?not found|No such file or directory)$/m.exec(ending)?.[1];
}
