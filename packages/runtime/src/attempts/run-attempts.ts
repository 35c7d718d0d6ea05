import { randomBytes } from 'node:crypto';
import type { Session, Sessions } from '@kerf/agent';
import { type Budget, checkTask } from '@kerf/backend-contract';
import { nameFiles } from '@kerf/sandbox/changes';
import {
  applyEvents,
  ConfigError,
  emptyState,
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
import { hasChanges, patchFileFor, writePatch } from '../workspaces/patches.ts';
import { type OpenedWorkspace, resolvePolicy, usesCopy } from '../workspaces/policy.ts';
import { applyWinner } from './apply-winner.ts';
import type { AttemptResult } from './attempt.ts';
import { type Entrants, entrantsSchema, modelsOf, type Race, race, resultOf } from './race.ts';

/** The options of `runAttempts`. */
export interface AttemptsOptions extends Entrants {
  /** A session in Kerf's own folder to carry on. Each attempt starts from its conversation. By default one is made. */
  sessionID?: string;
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
  const { sessionID, agent, budget, attach, onAttempt } = options;
  checkTask(task, budget);
  const models = modelsOf(runtime, parseOptions('runAttempts', entrantsSchema, options));
  ignoreDataFolder(settings.dataDirectory, settings.directory);
  const sessions = sessionsIn(runtime);
  // It stays open, so that nobody else adds a turn meanwhile.
  await using home =
    sessionID === undefined ? await createHome(runtime, sessions) : await sessions.open(sessionID);
  const { info } = home.state;

  try {
    if (info.directory !== settings.directory || usesCopy(info.sandbox))
      throw new ConfigError(
        `Session ${home.id} did not work in ${settings.directory} itself, so it can't go on there.`,
      );
    for (const model of new Set(models))
      await checkBackend(runtime, { ...info, agent: agent ?? info.agent, model: model ?? info.model });
    const policy = resolvePolicy(
      runtime.options.sandbox,
      settings,
      sessionID === undefined ? undefined : info.sandbox,
    );
    await using ended = await race(runtime, {
      task,
      models,
      budget,
      attach,
      openCopy: await copyOpener(runtime, policy),
      async openSession(inCopy, model) {
        const session = await inCopy.open((await sessions.fork(home.id, { parentID: home.id })).id);
        session.update({ agent, model, effort: runtime.options.effort });
        return session;
      },
      onAttempt,
    });
    await home.dispose();
    return await land(runtime, sessions, home.id, ended, options.apply ?? policy.repo === undefined);
  } catch (error) {
    await home.dispose();
    if (
      sessionID === undefined &&
      !(await sessions.events(home.id)).some(({ type }) => type === 'turn.started')
    )
      await sessions.remove(home.id);
    throw error;
  }
}

/** The copies will be gone, so the session goes on in the folder. Who asked for a container gets no less than confinement. */
function createHome({ options, settings }: Runtime, sessions: Sessions): Promise<Session> {
  const policy = resolvePolicy(options.sandbox, settings);
  return sessions.create({
    directory: settings.directory,
    sandbox: usesCopy(policy) ? { kind: 'confined' } : policy,
  });
}

async function copyOpener(
  runtime: Runtime,
  { allowWrite = [], ...given }: SandboxPolicy,
): Promise<() => Promise<OpenedWorkspace>> {
  const { settings, log } = runtime;
  const confinementProblem = given.fallback ? await whyNotConfined(settings.directory) : undefined;
  if (confinementProblem)
    log.warn(`Commands can't be confined here, so they need approval. ${confinementProblem}`);
  const policy: SandboxPolicy = confinementProblem ? { ...given, kind: 'local' } : given;
  if (allowWrite.length > 0) {
    // What a losing attempt wrote there would stay.
    log.warn(`Added folders are not copied, so the attempts may only read ${allowWrite.join(', ')}.`);
    policy.allowRead = [...(policy.allowRead ?? []), ...allowWrite];
  }
  const source = { folder: settings.directory, repo: policy.repo, ref: policy.ref };
  return async () => {
    const purpose = `attempt-${randomBytes(4).toString('hex')}`;
    return {
      ...(await openCopy(runtime, { policy, purpose, ignored: 'needed' }, source)),
      confinementProblem,
    };
  };
}

/** Keeps every patch, and makes the best attempt a turn of the session. */
async function land(
  runtime: Runtime,
  sessions: Sessions,
  id: string,
  ended: Race,
  mayApply: boolean,
): Promise<AttemptsResult> {
  const { settings, log, options } = runtime;
  const { winner, best } = ended;
  const attempts = ended.attempts.map((attempt): AttemptResult => {
    if (!hasChanges(attempt.diff)) return resultOf(attempt, ended);
    const patchFile = patchFileFor(settings, attempt.session.id);
    writePatch(patchFile, attempt.diff);
    return { ...resultOf(attempt, ended), patchFile };
  });
  if (best.error) throw best.error;

  let applied = false;
  async function apply(): Promise<string | undefined> {
    if (options.signal?.aborted) return 'Nothing was applied, as the attempts were interrupted.';
    if (!winner) return 'Nothing was applied, as no attempt passed.';
    const { patchFile } = attempts[winner.number - 1] as AttemptResult;
    const problem = patchFile && (await applyWinner(runtime, winner, patchFile));
    if (problem)
      return `Attempt ${winner.number} won, but nothing was applied: ${problem}. Its patch is ${patchFile}`;
    applied = patchFile !== undefined;
    return undefined;
  }
  const rivals = ended.attempts.flatMap((attempt) => (attempt === best ? [] : attempt.session.id));
  await sessions.adoptTurn(id, {
    from: best.session.id,
    rivals,
    apply: mayApply || !winner ? apply : undefined,
  });

  const { turns, usage } = applyEvents(emptyState(), await sessions.events(id));
  const turn = turns.at(-1) as Turn;
  const landed = new Set(turn.files.map(({ path }) => path));
  const left = best.turn.files.flatMap(({ path }) => (landed.has(path) ? [] : path));
  if (winner && mayApply && turn.status === 'done' && left.length > 0)
    log.warn(
      `The winner also changed files that no patch carries, such as ignored ones: ${nameFiles(left)}.`,
    );
  const diff = (await sessions.diff(id, turn.id))?.diff ?? '';
  return { sessionID: id, turn, sessionUsage: usage, diff, applied, attempts };
}
