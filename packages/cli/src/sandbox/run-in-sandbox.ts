import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Session, SessionsOptions } from '@kerf/agent';
import { createWorkspaceManager } from '@kerf/sandbox';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';
import { ignoreDataFolder } from '../assembly/ignore-data-folder.ts';
import { EXIT } from '../exit.ts';
import { log } from '../log.ts';
import { printResult, type RunResult } from '../run/result.ts';
import { type RunFlags, runTurn } from '../run/run-turn.ts';
import type { Settings } from '../settings/load.ts';
import { applyPatch } from './apply-patch.ts';
import { isContainer } from './check-flags.ts';
import { fillWorkspace } from './fill-workspace.ts';
import type { SandboxName } from './flags.ts';
import { type Patch, patchOf } from './patch-of.ts';
import { providerFor } from './providers.ts';
import { ownRunId } from './run-id.ts';

export interface PreparedRun {
  settings: Settings;
  task: string;
  signal: AbortSignal;
  /** Those of a run without a sandbox. */
  options: SessionsOptions;
  start(options: SessionsOptions): Promise<Session>;
}

export async function runInSandbox(
  sandbox: SandboxName,
  prepared: PreparedRun,
  flags: RunFlags,
): Promise<void> {
  await (isContainer(sandbox) || flags.repo
    ? runOnCopy(sandbox, prepared, flags)
    : runInPlace(prepared, flags));
}

async function runInPlace(
  { settings, task, signal, options, start }: PreparedRun,
  flags: RunFlags,
): Promise<void> {
  ignoreDataFolder(settings.dataDirectory, settings.directory);
  await using workspace = await openLocalWorkspace(settings.directory, {
    confine: { network: flags.network },
  });
  const openHostWorkspace = options.openWorkspace;
  await using session = await start({ ...options, openWorkspace: async () => workspace, openHostWorkspace });
  await printResult(await runTurn(session, task, flags, signal), flags.json);
}

async function runOnCopy(sandbox: SandboxName, prepared: PreparedRun, flags: RunFlags): Promise<void> {
  const { settings, task, signal, options, start } = prepared;
  if (flags.continue || flags.session !== undefined) {
    throw new ConfigError(
      'A copy starts afresh and goes when its run ends, so no session can be carried on in one.',
    );
  }
  ignoreDataFolder(settings.dataDirectory, settings.directory);
  const run = createWorkspaceManager({ provider: await providerFor(sandbox, flags) }).forRun(ownRunId('run'));
  // A container that stays must not cost the result, or hide the first failure.
  const warn = (error: unknown): void => log.warn(`${messageOf(error)} Then run kerf sandbox prune.`);
  let session: Session | undefined;
  try {
    const source = { folder: settings.directory, repo: flags.repo, ref: flags.ref };
    const workspace = await fillWorkspace(run, source, signal);
    log.info(`Working on a ${flags.repo ? 'clone' : 'copy'} in ${workspace.id}.`);
    session = await start({ ...options, openWorkspace: async () => workspace, openHostWorkspace: undefined });
    const result = await runTurn(session, task, flags, signal);
    const patch = await patchOf(session, result.turn);
    await deliver(result, patch, settings, flags);
    // Without its workspace, an empty patch says nothing about what was done.
    if (result.turn.status === 'done' && !patch.diff) await workspace.stat('.');
  } finally {
    await session?.dispose().catch(() => {});
    await run.dispose().catch(warn);
  }
}

async function deliver(
  result: RunResult,
  { diff, flaw }: Patch,
  settings: Settings,
  { apply, json }: RunFlags,
): Promise<void> {
  if (diff === '' && !flaw) return printResult(result, json, { applied: false });
  const folder = join(settings.dataDirectory, 'patches');
  const patchFile = join(folder, `${result.sessionID}.patch`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(patchFile, diff);

  const { status } = result.turn;
  let refusal = flaw;
  if (apply && !flaw)
    refusal =
      status === 'done' ? await applyPatch(settings.directory, patchFile) : `the task ended as ${status}`;
  await printResult(result, json, { patchFile, applied: Boolean(apply) && refusal === undefined });
  if (refusal === undefined) {
    log.info(apply ? `Applied ${patchFile}` : `The folder is unchanged. The patch is ${patchFile}`);
    return;
  }
  log.error(`Nothing was applied: ${refusal}.${diff && ` The patch is kept as ${patchFile}`}`);
  process.exitCode ||= EXIT.failed;
}
