import type { SandboxPolicy } from '@kerf/runtime';
import { listSandboxes, pruneSandboxes } from '@kerf/runtime/sandboxes';
import { jsonLine, messageOf } from '@kerf/schema/text';
import { EXIT } from '../exit.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { counted, localTime, oneLine } from '../terminal/printable.ts';

interface Flags {
  sandbox?: SandboxPolicy['kind'];
  namespace?: string;
  owner?: string;
  json?: boolean;
  all?: boolean;
}

/** Most people have only one engine, so one that was not named may be unreachable. */
async function onEach<T>(
  { sandbox, namespace }: Flags,
  work: (policy: SandboxPolicy) => Promise<T[]>,
): Promise<T[]> {
  prepare({});
  const names = sandbox ? [sandbox] : (['local', 'docker', 'k8s'] as const);
  const results = names.map(async (name) => {
    try {
      return await work({ kind: name === 'confined' ? 'local' : name, namespace });
    } catch (error) {
      if (sandbox) throw error;
      log.info(`Passed over ${name}: ${messageOf(error)}`);
      return [];
    }
  });
  return (await Promise.all(results)).flat();
}

export async function list(flags: Flags): Promise<void> {
  const rows = await onEach(flags, (policy) => listSandboxes(policy, flags));
  if (flags.json) process.stdout.write(jsonLine(rows));
  else if (rows.length === 0) log.info('There are no workspaces.');
  for (const { id, sandbox, state, expiresAt, runId } of flags.json ? [] : rows) {
    const expiry = Number.isNaN(new Date(expiresAt).getTime()) ? 'never' : localTime(expiresAt);
    process.stdout.write(
      `${id.padEnd(19)}${sandbox.padEnd(8)}${state.padEnd(11)}expires ${expiry}  ${oneLine(runId)}\n`,
    );
  }
}

export async function prune(flags: Flags): Promise<void> {
  let kept = 0;
  const ids = await onEach(flags, async (policy) => {
    const { removed, failed, ...rest } = await pruneSandboxes(policy, flags);
    kept += rest.kept;
    for (const { id, message } of failed) log.error(`${id} stays: ${message}`);
    if (failed.length > 0) process.exitCode = EXIT.failed;
    return removed.map(({ id }) => id);
  });
  process.stdout.write(ids.map((id) => `${id}\n`).join(''));
  const rest = kept > 0 ? ` Kept ${kept} that may be in use; --all removes those too.` : '';
  log.info(`Removed ${counted(ids.length, 'workspace')}.${rest}`);
}
