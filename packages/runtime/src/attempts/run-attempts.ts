import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import type { Session } from '@kerf/agent';
import { type Budget, checkTask } from '@kerf/backend-contract';
import { hookScripts } from '@kerf/extensions';
import { isWithin } from '@kerf/sandbox/files';
import {
  applyEvents,
  ConfigError,
  emptyState,
  KerfError,
  type SandboxPolicy,
  type Turn,
  type Usage,
} from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import { checkBackend } from '../assembly/choose-backend.ts';
import type { Runtime } from '../options.ts';
import { sessionsIn } from '../sessions.ts';
import { ignoreDataFolder } from '../settings/folders.ts';
import { openCopy } from '../workspaces/open-copy.ts';
import { whyNotConfined } from '../workspaces/open-workspace.ts';
import { applyToFolder, patchFileFor, writePatch } from '../workspaces/patches.ts';
import { isContainer, type OpenedWorkspace, resolvePolicy, usesCopy } from '../workspaces/policy.ts';
import type { Attempt, AttemptResult } from './attempt.ts';
import { type Entrants, entrantsSchema, modelsOf, race, resultOf } from './race.ts';

/** The options of `runAttempts`. */
export interface AttemptsOptions extends Entrants {
  agent?: string;
  /** `maxCostUsd` is for all the attempts together, and the other limits are for each. */
  budget?: Budget;
  /** Files to send with the task. They are read in each copy. */
  attach?: readonly string[];
  /** Whether the winner's changes are made in the folder. They are by default, unless the work was on a clone. */
  apply?: boolean;
  /** Is given each attempt's session before it starts, to follow its events or to reply to its requests. */
  onAttempt?(session: Session, number: number): void;
}

/** What came of several attempts at one task. */
export interface AttemptsResult {
  /** The session in the folder that holds `turn`. Open it to undo the turn, or to carry on. */
  sessionID: string;
  /** The winner's turn, or else that of the attempt that came nearest. Its `usage` is that of all the attempts. */
  turn: Turn;
  sessionUsage: Usage;
  /** What changed in the folder. */
  diff: string;
  /** Whether the winner's changes are in the folder. */
  applied: boolean;
  attempts: AttemptResult[];
}

export async function runAttempts(
  runtime: Runtime,
  task: string,
  options: AttemptsOptions,
): Promise<AttemptsResult> {
  const { settings } = runtime;
  const { directory } = settings;
  const { agent, budget, attach, onAttempt } = options;
  checkTask(task, budget);
  const models = modelsOf(runtime, parseOptions('runAttempts', entrantsSchema, options));
  for (const model of new Set(models)) await checkBackend(runtime, { agent, model });
  if (runtime.options.sandbox?.allowWrite?.length)
    throw new ConfigError(
      'An added folder is not copied, so the attempts would all write in it. Leave out --add-dir, or make one attempt.',
    );
  const policy = resolvePolicy(runtime.options.sandbox, settings);
  const { apply = policy.repo === undefined } = options;
  ignoreDataFolder(settings.dataDirectory, directory);

  const sessions = sessionsIn(runtime);
  // The copies will be gone, so the session goes on in the folder. Who asked for a container gets no less than confinement.
  const sandbox: SandboxPolicy = usesCopy(policy) ? { kind: 'confined' } : policy;
  const parent = await sessions.create({ directory, agent, sandbox });
  const { id } = parent;
  await parent.dispose();
  await using ended = await race(runtime, {
    task,
    models,
    budget,
    attach,
    onAttempt,
    session: { agent, parentID: id },
    openCopy: await copyOpener(runtime, policy),
  }).catch(async (error: unknown) => {
    await sessions.remove(id);
    throw error;
  });

  const { winner, best } = ended;
  const patchFileOf = ({ number }: Attempt): string => patchFileFor(settings, `${id}-${number}`);
  const attempts = ended.attempts.map((attempt) => {
    if (attempt.diff) writePatch(patchFileOf(attempt), attempt.diff);
    return { ...resultOf(attempt, ended), ...(attempt.diff && { patchFile: patchFileOf(attempt) }) };
  });
  if (best.session.state.turns.length === 0) {
    await ended[Symbol.asyncDispose]();
    await sessions.remove(id);
    throw new KerfError('attempts_failed', best.turn.summary);
  }

  let applied = false;
  async function land(): Promise<string | undefined> {
    if (runtime.options.signal?.aborted) return 'Nothing was applied, as the attempts were interrupted.';
    if (!winner) return 'Nothing was applied, as no attempt passed.';
    if (!winner.diff) return undefined;
    const patchFile = patchFileOf(winner);
    const problem = whyUnsafe(runtime, winner) ?? (await whyInTheWay(directory, patchFile));
    applied = !problem;
    return (
      problem &&
      `Attempt ${winner.number} won, but nothing was applied: ${problem}. Its patch is ${patchFile}`
    );
  }
  const rivals = ended.attempts.flatMap((attempt) => (attempt === best ? [] : attempt.session.id));
  await sessions.adoptTurn(id, { from: best.session.id, rivals, apply: apply || !winner ? land : undefined });

  const { turns, usage } = applyEvents(emptyState(), await sessions.events(id));
  const turn = turns.at(-1) as Turn;
  const diff = (await sessions.diff(id, turn.id))?.diff ?? '';
  return { sessionID: id, turn, sessionUsage: usage, diff, applied, attempts };
}

async function copyOpener(runtime: Runtime, given: SandboxPolicy): Promise<() => Promise<OpenedWorkspace>> {
  const { settings, log } = runtime;
  const confinementProblem = given.fallback ? await whyNotConfined(settings.directory) : undefined;
  if (confinementProblem)
    log.warn(`Commands can't be confined here, so they need approval. ${confinementProblem}`);
  const policy: SandboxPolicy = confinementProblem ? { ...given, kind: 'local' } : given;
  const source = { folder: settings.directory, repo: policy.repo, ref: policy.ref };
  return async () => ({
    ...(await openCopy(
      runtime,
      { policy, purpose: `attempt-${randomBytes(4).toString('hex')}`, withDependencies: true },
      source,
    )),
    confinementProblem,
  });
}

async function whyInTheWay(directory: string, patchFile: string): Promise<string | undefined> {
  const refusal = await applyToFolder(directory, patchFile);
  return refusal && `the folder has changed in its way (${refusal})`;
}

/** Nothing guards Kerf's settings and hooks inside a container, and in the folder they would count. */
function whyUnsafe({ settings }: Runtime, { copy, turn }: Attempt): string | undefined {
  if (!isContainer(copy.policy)) return undefined;
  const { directory, hooks } = settings;
  const guarded = ['.kerf', '.mcp.json', ...hookScripts(hooks, directory)].map((path) =>
    resolve(directory, path),
  );
  const file = turn.files.find(({ path }) =>
    guarded.some((place) => isWithin(place, resolve(directory, path))),
  );
  return file && `it changes ${file.path}, which sets what Kerf runs, so read it first`;
}
