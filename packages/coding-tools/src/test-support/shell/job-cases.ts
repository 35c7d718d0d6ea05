import { expect, test } from 'vitest';
import { HEARTBEAT, setUpShell, until } from './set-up-shell.ts';

async function setUpJobs(...args) {
  const all = await setUpShell(...args);
  return {
    ...all,
    start: async (command) => (await all.bash(command, { background: true })).job,
    untilOutput: (job, expected) =>
      until(async () => expect(await all.call('bash_output', { job })).toMatchObject(expected)),
  };
}

export function jobCases(open) {
  test("a job starts from the shell's state, is read as it runs, and changes nothing", async () => {
    const { bash, call, see, text, workspace, untilOutput } = await setUpJobs(open, { 'sub/a': '' });
    await bash('cd sub; export A=1');
    const command = 'ls; echo $A >&2; export A=2; until [ -e go ]; do sleep 0.05; done; echo end; exit 4';
    const { job, status, outputLog } = await bash(command, { background: true });
    expect(status).toBe('running');
    await untilOutput(job, { status: 'running', output: 'a\n1\n', nextOffset: 4 });
    await workspace.writeFile('sub/go', '');
    await untilOutput(job, { status: 'exited', exitCode: 4 });
    expect(await see('bash_output', { job, offset: 4 })).toBe(`end\n\n[${job} exited with code 4.]`);
    expect(await text(outputLog)).toBe('a\n1\nend\n');
    expect(await call('bash_kill', { job })).toEqual({ job, status: 'exited', exitCode: 4 });
    expect((await bash('echo $A')).stdout).toBe('1\n');
    await expect(call('bash_output', { job, offset: 9 })).rejects.toThrow('8 bytes');
  });

  test('pages laid end to end are the whole output, and split no character', async () => {
    const { call, start, untilOutput } = await setUpJobs(open);
    const job = await start('yes 😀😀😀 | head -n 6000');
    await untilOutput(job, { status: 'exited', size: 78_000, truncated: true });
    const pages = [await call('bash_output', { job })];
    while (pages.at(-1).truncated)
      pages.push(await call('bash_output', { job, offset: pages.at(-1).nextOffset }));
    expect(pages).toHaveLength(3);
    expect(pages.map(({ output }) => output).join('')).toBe('😀😀😀\n'.repeat(6000));
  });

  test.each([
    ['wait', 'running', 'killed'],
    ['', 'exited', 'exited'],
  ])('bash_kill ends all that a job started, and no other job (%s)', async (rest, before, after) => {
    const { call, start, untilOutput, expectBeating, expectStill } = await setUpJobs(open);
    const [other, job] = [await start('sleep 100'), await start(`${HEARTBEAT} ${rest}`)];
    await expectBeating();
    await untilOutput(job, { status: before });
    expect((await call('bash_kill', { job })).status).toBe(after);
    await expectStill();
    expect((await call('bash_output', { job: other })).status).toBe('running');
  });

  test('a job that passes the limit on its log is ended', async () => {
    const { start, untilOutput } = await setUpJobs(open, {}, { outputLogMaxBytes: 50_000 });
    await untilOutput(await start('yes'), { status: 'killed', outputCapped: true, size: 50_000 });
  });

  test('a job of an earlier process is lost, and an unknown one is refused', async () => {
    const { call, start, workspace, untilOutput } = await setUpJobs(open);
    await workspace.writeFile(`${workspace.scratch}/job-0123abcd.log`, 'before\n');
    await untilOutput('job-0123abcd', { status: 'lost', output: 'before\n' });
    const job = await start('sleep 100');
    await expect(call('bash_kill', { job: '../x' })).rejects.toThrow(`Running now: ${job}`);
  });
}
