import assert from 'node:assert/strict';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import {
  assertBytes,
  assertFails,
  assertStill,
  EVERY_BYTE,
  heartbeat,
  sh,
  untilBeating,
  type WorkspaceChecks,
} from './probes.ts';

export const PROCESS_CHECKS: WorkspaceChecks = {
  async 'exec gives both streams and the exit code'(workspace) {
    const result = await workspace.exec(['sh', '-c', 'echo größe; printf err >&2; exit 3']);
    assert.deepEqual(result, {
      exitCode: 3,
      stdout: 'größe\n',
      stderr: 'err',
      timedOut: false,
      truncated: false,
    });
    assert.equal((await workspace.exec(['sh', '-c', 'kill -9 $$'])).exitCode, 137);
    assert.equal((await workspace.exec(['kerf-no-such-program'])).exitCode, 127);
    assert.equal(await (await workspace.spawn(['kerf-no-such-program'])).exited, 127);
  },

  async 'arguments, variables and the folder arrive as given, for that call only'(workspace) {
    const odd = `it's "$HOME" *\n\\`;
    await sh(workspace, 'mkdir sub');
    const argv = ['sh', '-c', 'printf "%s|" "$1" "$2" "$ODD" "$(pwd -P)"', 'sh', odd, ''];
    const { stdout } = await workspace.exec(argv, { cwd: 'sub', env: { ODD: odd } });
    assert.equal(stdout, `${odd}||${odd}|${workspace.root}/sub|`);
    assert.equal(await sh(workspace, 'printf %s "$ODD"; pwd -P'), `${workspace.root}\n`);
    await assertFails(workspace.exec(['true'], { cwd: 'no/such/folder' }));
  },

  async 'input is empty unless given, and every byte passes both ways'(workspace) {
    assert.equal(await sh(workspace, 'cat'), '');
    const { stdout } = await workspace.exec(['cat'], { stdin: EVERY_BYTE, encoding: 'latin1' });
    assertBytes(Buffer.from(stdout, 'latin1'), EVERY_BYTE);
    assert.equal((await workspace.exec(['true'], { stdin: EVERY_BYTE })).exitCode, 0);
  },

  async 'output past the limit ends the program'(workspace) {
    const { stdout, truncated } = await workspace.exec(['yes'], { maxOutputBytes: 1000 });
    assert.deepEqual({ stdout, truncated }, { stdout: 'y\n'.repeat(500), truncated: true });
    assert.equal((await workspace.exec(['printf', 'four'], { maxOutputBytes: 4 })).truncated, false);
  },

  async 'spawn streams both ways while the program runs'(workspace) {
    const child = await workspace.spawn(['sh', '-c', 'read -r x; echo "$x" >&2; cat; exit 4']);
    child.stdin.write('hello\n');
    await once(child.stderr, 'readable');
    child.stdin.end(EVERY_BYTE);
    const [stdout, stderr] = await Promise.all([buffer(child.stdout), text(child.stderr)]);
    assertBytes(stdout, EVERY_BYTE);
    assert.deepEqual([stderr, await child.exited], ['hello\n', 4]);
    await child.kill();
  },

  async 'programs run at once'(workspace) {
    await sh(workspace, 'mkfifo meeting');
    const outputs = await Promise.all([sh(workspace, 'cat meeting'), sh(workspace, 'echo met > meeting')]);
    assert.deepEqual(outputs, ['met\n', '']);
  },

  async 'a time-out ends all descendants'(workspace) {
    const { timedOut } = await workspace.exec(['sh', '-c', heartbeat('timed')], { timeoutMs: 300 });
    assert.equal(timedOut, true);
    await assertStill(workspace, 'timed');
  },

  async 'an abort ends all descendants, and rejects with its reason'(workspace) {
    const controller = new AbortController();
    const { signal } = controller;
    const isReason = (error: unknown): boolean => error === signal.reason;
    const rejected = assert.rejects(workspace.exec(['sh', '-c', heartbeat('aborted')], { signal }), isReason);
    await untilBeating(workspace, 'aborted');
    controller.abort(new Error('Enough.'));
    await rejected;
    await assertStill(workspace, 'aborted');
    await assert.rejects(workspace.exec(['touch', 'never'], { signal }), isReason);
    assert.equal(await workspace.stat('never'), undefined);
  },

  async 'kill ends all descendants, and no other program'(workspace) {
    const other = await workspace.spawn(['cat']);
    const child = await workspace.spawn(['sh', '-c', `trap '' TERM HUP INT; ${heartbeat('killed')}`]);
    await untilBeating(workspace, 'killed');
    await child.kill();
    assert.ok((await child.exited) > 128);
    await assertStill(workspace, 'killed');
    other.stdin.end('alive');
    assert.equal(await text(other.stdout), 'alive');
  },
};
