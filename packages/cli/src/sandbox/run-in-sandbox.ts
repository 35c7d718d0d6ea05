import type { Session, SessionsOptions } from '@kerf/agent';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { ConfigError } from '@kerf/schema';
import { ignoreDataFolder } from '../assembly/ignore-data-folder.ts';
import { EXIT } from '../exit.ts';
import { log } from '../log.ts';
import { printResult, type RunResult } from '../run/result.ts';
import { type RunFlags, runTurn } from '../run/run-turn.ts';
import type { Settings } from '../settings/load.ts';
import { applyPatch } from './apply-patch.ts';
import { type CopyFlags, meansCopy, openCopy, patchFileFor, savePatch } from './open-copy.ts';
import { type Patch, patchOf } from './patch-of.ts';

export interface PreparedRun {
  settings: Settings;
  task: string;
  signal: AbortSignal;
  /** Those of a run without a sandbox. */
  options: SessionsOptions;
  start(options: SessionsOptions): Promise<Session>;
}

export function runInSandbox(prepared: PreparedRun, flags: RunFlags): Promise<void> {
  return meansCopy(flags) ? runOnCopy(prepared, flags) : runInPlace(prepared, flags);
}

async function runInPlace(
  { settings, task, signal, options, start }: PreparedRun,
  flags: RunFlags,
): Promise<void> {
  ignoreDataFolder(settings.dataDirectory, settings.directory);
  await using workspace = await openLocalWorkspace(settings.directory, {
    confine: { network: flags.network },
    passEnv: settings.passEnv,
  });
  const openHostWorkspace = options.openWorkspace;
  await using session = await start({ ...options, openWorkspace: async () => workspace, openHostWorkspace });
  await printResult(await runTurn(session, task, flags, signal), flags.json);
}

async function runOnCopy(prepared: PreparedRun, flags: RunFlags & CopyFlags): Promise<void> {
  const { settings, task, signal, options, start } = prepared;
  if (flags.continue || flags.session !== undefined) {
    throw new ConfigError(
      'A copy starts afresh and goes when its run ends, so no session can be carried on in one.',
    );
  }
  await using copy = await openCopy(settings, flags, 'run', signal);
  const { workspace } = copy;
  log.info(`Working on a ${flags.repo ? 'clone' : 'copy'} in ${workspace.id}.`);
  const session = await start({
    ...options,
    openWorkspace: async () => workspace,
    openHostWorkspace: undefined,
  });
  try {
    const result = await runTurn(session, task, flags, signal);
    const patch = await patchOf(session, result.turn);
    await deliver(result, patch, settings, flags);
    // Without its workspace, an empty patch says nothing about what was done.
    if (result.turn.status === 'done' && !patch.diff) await workspace.stat('.');
  } finally {
    // The copy tries again, and reports what stays.
    await session.dispose().catch(() => {});
  }
}

async function deliver(
  result: RunResult,
  { diff, flaw }: Patch,
  settings: Settings,
  { apply, json }: RunFlags,
): Promise<void> {
  if (diff === '' && !flaw) return printResult(result, json, { applied: false });
  const patchFile = patchFileFor(settings, result.sessionID);
  savePatch(patchFile, diff);

  const { status } = result.turn;
  let refusal = flaw;
  if (apply && !flaw)
    refusal = status === 'done' ? await applyPatch(settings, patchFile) : `the task ended as ${status}`;
  await printResult(result, json, { patchFile, applied: Boolean(apply) && refusal === undefined });
  if (refusal === undefined) {
    log.info(apply ? `Applied ${patchFile}` : `The folder is unchanged. The patch is ${patchFile}`);
    return;
  }
  log.error(`Nothing was applied: ${refusal}.${diff && ` The patch is kept as ${patchFile}`}`);
  process.exitCode ||= EXIT.failed;
}
