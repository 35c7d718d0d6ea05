import type { SandboxProvider } from '@kerf/sandbox';
import { type ListedWorkspace, listWorkspaces, pruneWorkspaces } from '@kerf/sandbox/provider';
import { messageOf } from '@kerf/schema/utils';
import { EXIT } from '../exit.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { counted, localTime } from '../terminal/figures.ts';
import { jsonLine, oneLine } from '../terminal/printable.ts';
import type { SandboxName } from './flags.ts';
import { providerFor } from './providers.ts';
import { abandonedPurpose } from './run-id.ts';

interface Flags {
  sandbox?: SandboxName;
  namespace?: string;
  owner?: string;
  json?: boolean;
  all?: boolean;
}

function stateOf({ expired, labels }: ListedWorkspace): 'abandoned' | 'expired' | 'active' {
  if (abandonedPurpose(labels.runId)) return 'abandoned';
  return expired ? 'expired' : 'active';
}

/** Most people have only one engine, so one that was not named may be out of reach. */
async function onEach<T>(
  { sandbox, namespace }: Flags,
  work: (provider: SandboxProvider) => Promise<T[]>,
): Promise<T[]> {
  prepare({});
  const names = sandbox ? [sandbox] : (['local', 'docker', 'k8s'] as const);
  const results = names.map(async (name) => {
    try {
      return await work(await providerFor(name === 'confined' ? 'local' : name, { namespace }));
    } catch (error) {
      if (sandbox) throw error;
      log.info(`Passed over ${name}: ${messageOf(error)}`);
      return [];
    }
  });
  return (await Promise.all(results)).flat();
}

export async function listSandboxes(flags: Flags): Promise<void> {
  const rows = await onEach(flags, async (provider) =>
    (await listWorkspaces(provider, flags)).map((info) => ({
      id: info.id,
      sandbox: provider.name,
      state: stateOf(info),
      ...info.labels,
    })),
  );
  if (flags.json) process.stdout.write(jsonLine(rows));
  else if (rows.length === 0) log.info('There are no workspaces.');
  for (const { id, sandbox, state, expiresAt, runId } of flags.json ? [] : rows) {
    const expiry = Number.isNaN(new Date(expiresAt).getTime()) ? 'never' : localTime(expiresAt);
    process.stdout.write(
      `${id.padEnd(19)}${sandbox.padEnd(8)}${state.padEnd(11)}expires ${expiry}  ${oneLine(runId)}\n`,
    );
  }
}

export async function pruneSandboxes(flags: Flags): Promise<void> {
  let kept = 0;
  function where(info: ListedWorkspace): boolean {
    const goes = flags.all || stateOf(info) !== 'active';
    if (!goes) kept++;
    return goes;
  }
  const ids = await onEach(flags, async (provider) => {
    const { removed, failed } = await pruneWorkspaces(provider, { owner: flags.owner, where });
    for (const { id, message } of failed) log.error(`${id} stays: ${message}`);
    if (failed.length > 0) process.exitCode = EXIT.failed;
    return removed.map(({ id }) => id);
  });
  process.stdout.write(ids.map((id) => `${id}\n`).join(''));
  const rest = kept > 0 ? ` Kept ${kept} that may be in use; --all removes those too.` : '';
  log.info(`Removed ${counted(ids.length, 'workspace')}.${rest}`);
}
