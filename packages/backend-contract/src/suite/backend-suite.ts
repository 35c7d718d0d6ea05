import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Workspace } from '@kerf/sandbox';
import type { Authorize } from '@kerf/schema';
import type { BackendEvent, CodingBackend, CodingRequest, CodingResult } from '../backend.ts';

export interface BackendCase {
  name: string;
  /** Rejects when the backend breaks the contract. */
  run(): Promise<void>;
}

/**
 * What every backend must do, as cases for any test runner.
 *
 * @example
 * for (const { name, run } of backendSuite({ createBackend, createWorkspace, task })) test(name, run);
 */
export function backendSuite({ createBackend, createWorkspace, task }: BackendUnderTest): BackendCase[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    async run() {
      const workspace = await createWorkspace();
      try {
        for (const [path, content] of Object.entries(task.before)) await workspace.writeFile(path, content);
        const backend = await createBackend();
        await check({
          workspace,
          task,
          code: (more) => backend.code({ workspace, task: task.text, ...more }),
        });
      } finally {
        await workspace.dispose();
      }
    },
  }));
}

interface Trial {
  workspace: Workspace;
  task: BackendUnderTest['task'];
  code(more?: Partial<CodingRequest>): Promise<CodingResult>;
}

/** A person who does not answer. The timer keeps the process alive, which `AbortSignal.timeout` does not. */
const waitForAbort: Authorize = async ({ signal }) => {
  await sleep(20_000, undefined, { signal }).catch(() => signal?.throwIfAborted());
  assert.fail('The signal given to authorize was not aborted when the time was spent.');
};

const CHECKS: Record<string, (trial: Trial) => Promise<void>> = {
  async 'it does the task outside git, and leaves the workspace open'({ workspace, task, code }) {
    const { status, summary, diff } = await code();
    assert.equal(status, 'done', summary);
    assert.notEqual(summary.trim(), '');
    await assertHolds(workspace, task.after);
    assert.equal(await workspace.stat('.git'), undefined);
    // A diff that takes the files back to where they began is both right and whole.
    await git(workspace, ['apply', '--reverse'], diff);
    await assertHolds(workspace, task.before);
  },

  async "its diff leaves out the user's earlier work, and git's state is untouched"({
    workspace,
    task,
    code,
  }) {
    await workspace.writeFile('earlier-tracked.txt', 'committed\n');
    await git(workspace, ['init']);
    await git(workspace, ['add', '--all']);
    await git(workspace, ['commit', '--message=Start']);
    await workspace.writeFile('earlier-tracked.txt', 'staged\n');
    await git(workspace, ['add', '--all']);
    await workspace.writeFile('earlier-untracked.txt', 'untracked\n');
    const state = async (): Promise<unknown> => [
      await git(workspace, ['ls-files', '--stage']),
      await git(workspace, ['for-each-ref']),
    ];
    const before = await state();
    const { diff } = await code();
    for (const path of Object.keys(task.after))
      assert.ok(diff.includes(`b/${path}`), `no ${path} in:\n${diff}`);
    assert.doesNotMatch(diff, /earlier-/);
    assert.deepEqual(await state(), before);
  },

  async 'it announces each call, and gives each one result'({ code }) {
    const events: BackendEvent[] = [];
    await code({ onEvent: (event) => events.push(event) });
    const open = new Set<string>();
    for (const event of events) {
      if (event.type === 'step.finished') {
        for (const part of event.parts) if (part.type === 'tool-call') open.add(part.callID);
      }
      if (event.type === 'tool.started') assert.ok(open.has(event.callID), 'a call started unannounced');
      if (event.type === 'tool.finished') assert.ok(open.delete(event.callID), 'a result has no open call');
    }
    assert.ok(
      events.some(({ type }) => type === 'tool.finished'),
      'no call was reported',
    );
    assert.deepEqual([...open], []);
  },

  async 'it writes nothing that was refused'({ workspace, task, code }) {
    const authorize: Authorize = async ({ traits }) =>
      traits.readOnly ? { allowed: true } : { allowed: false, reason: 'Refused by the suite.' };
    assert.equal((await code({ authorize })).diff, '');
    await assertHolds(workspace, task.before);
  },

  async 'it keeps to a budget of steps'({ code }) {
    const events: BackendEvent[] = [];
    await code({ budget: { maxSteps: 1 }, onEvent: (event) => events.push(event) });
    assert.ok(events.filter(({ type }) => type === 'step.finished').length <= 1);
  },

  async 'it is stuck, and says why, when its time is spent'({ code }) {
    const { status, summary } = await code({ budget: { timeoutMs: 200 }, authorize: waitForAbort });
    assert.equal(status, 'stuck');
    assert.match(summary, /time/i);
  },

  async "an abort rejects with the signal's reason, and nothing is written after it"({
    workspace,
    task,
    code,
  }) {
    const reason = new Error('Stopped by the suite.');
    await assert.rejects(code({ signal: AbortSignal.abort(reason) }), (error) => error === reason);
    const stop = new AbortController();
    const authorize: Authorize = async () => {
      stop.abort(reason);
      return { allowed: true };
    };
    await assert.rejects(code({ signal: stop.signal, authorize }), (error) => error === reason);
    await assertHolds(workspace, task.before);
  },
};

async function assertHolds(workspace: Workspace, files: Record<string, string>): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    assert.equal(
      Buffer.from(await workspace.readBytes(path)).toString(),
      content,
      `${path} is not as it should be`,
    );
  }
}

async function git(workspace: Workspace, args: string[], stdin?: string): Promise<string> {
  const identity = ['-c', 'user.name=Suite', '-c', 'user.email=suite@example.com'];
  const env = { GIT_CONFIG_GLOBAL: '/dev/null' };
  const { exitCode, stdout, stderr } = await workspace.exec(['git', ...identity, ...args], { stdin, env });
  assert.equal(exitCode, 0, `git ${args.join(' ')}: ${stderr}`);
  return stdout;
}

export interface BackendUnderTest {
  /** Called for each case. */
  createBackend(): CodingBackend | Promise<CodingBackend>;
  /** A new, empty workspace that has git. The suite disposes of it. */
  createWorkspace(): Promise<Workspace>;
  /** A task that the backend can do: its words, the files to start from, and those that it must change. */
  task: { text: string; before: Record<string, string>; after: Record<string, string> };
}
