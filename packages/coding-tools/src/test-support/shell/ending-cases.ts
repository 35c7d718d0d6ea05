import { expect, test } from 'vitest';
import { HEARTBEAT, setUpShell } from './set-up-shell.ts';

export function endingCases(open) {
  test('a command that leaves a process returns, and no later call hears from it or ends it', async () => {
    const { bash, expectBeating } = await setUpShell(open);
    const loop = 'while :; do echo tick; echo tick >&2; echo >> beat; sleep 0.05; done';
    for (const start of [`(${loop}) &`, `($(command -v setsid) sh -c '${loop}' &);`]) {
      expect((await bash(`${start} echo launched`)).stdout).toContain('launched\n');
      expect(await bash('sleep 0.2')).toMatchObject({ stdout: '', stderr: '' });
    }
    await bash('sleep 100', { timeoutMs: 50 });
    await expectBeating();
  });

  test('a time-out keeps the output so far, and ends all descendants', async () => {
    const { bash, workspace, expectStill } = await setUpShell(open);
    await bash('export A=1');
    const command = `echo early; trap '' TERM; ${HEARTBEAT} (sleep 30; touch late) | cat; touch late`;
    expect(await bash(command, { timeoutMs: 1000 })).toMatchObject({ timedOut: true, stdout: 'early\n' });
    await expectStill();
    expect(await workspace.stat('late')).toBeUndefined();
    expect((await bash('echo $A')).stdout).toBe('1\n');
  });

  test('an abort ends all descendants, and rejects with its reason', async () => {
    const { call, expectBeating, expectStill } = await setUpShell(open);
    const controller = new AbortController();
    const outcome = call('bash', { command: `${HEARTBEAT} wait` }, {}, controller.signal).catch(
      (error) => error,
    );
    await expectBeating();
    controller.abort(new Error('Enough.'));
    expect(await outcome).toBe(controller.signal.reason);
    await expectStill();
  });

  test('dispose ends a running command, and a later one is refused', async () => {
    const { bash, workspace, expectBeating } = await setUpShell(open);
    const outcome = bash(`${HEARTBEAT} wait`).catch((error) => ({ exitCode: error.code }));
    await expectBeating();
    await bash('true');
    await workspace.dispose();
    expect([137, 'sandbox']).toContain((await outcome).exitCode);
    await expect(bash('true')).rejects.toMatchObject({ code: 'sandbox' });
  });
}
