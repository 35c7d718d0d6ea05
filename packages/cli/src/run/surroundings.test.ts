import { callTool, temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { bash, setUp } from '../test-support/set-up.ts';

test("commands get the user's variables, and secrets only by a passEnv that the user wrote or trusted", async () => {
  const print = bash('echo "$RAILS_ENV,$MY_TOKEN,$THEIR_TOKEN,$OPENAI_MODEL"');
  const files = { '.kerf/settings.json': '{ "passEnv": ["THEIR_*"] }' };
  const { kerf, server, env: own } = await setUp([print, 'Done.', print, 'Done.'], files);
  writeFiles(own.XDG_CONFIG_HOME, { 'kerf/settings.json': '{ "passEnv": ["MY_TOKEN"] }' });
  const none = `${temporaryFolder()}/none`;
  const noEngines = { DOCKER_HOST: `unix://${none}.sock`, KUBECONFIG: none };
  const env = { RAILS_ENV: 'test', MY_TOKEN: 'mine', THEIR_TOKEN: 'hunter2', CDPATH: '/', ...noEngines };

  await kerf(['run', '--yes', 'go'], { env });
  expect(server.requests[1].last).toBe('test,mine,,');
  const { stdout } = await kerf(['doctor'], { env });
  expect(stdout).toMatch(/May be secret:.* THEIR_TOKEN/);
  expect(stdout).toMatch(/shell: CDPATH/);
  expect(stdout).not.toMatch(/MY_TOKEN|RAILS_ENV|hunter2/);
  await kerf(['run', '--yes', '--trust', 'go'], { env });
  expect(server.requests.at(-1).last).toBe('test,mine,hunter2,');
});

test("started below the repository's root, the model gets its instructions, once and unasked", async () => {
  const files = { 'AGENTS.md': 'Use tabs.\n@.env', '.env': 'A=hunter2', 'packages/web/a.txt': 'one' };
  const { kerf, server, cwd } = await setUp([callTool('read_file', { path: 'a.txt' }), 'Done.'], files, true);
  const { stderr } = await kerf(['run', 'go'], { cwd: `${cwd}/packages/web` });
  const sent = JSON.stringify(server.requests[1].body);
  expect(sent.match(/Use tabs|hunter2/g)).toEqual(['Use tabs']);
  expect(stderr).toContain('../../.env may not be read');
});

test('SIGINT during a reply prints the words so far', async () => {
  const chunk = JSON.stringify({
    choices: [{ index: 0, delta: { content: 'The cause is in the parser, ' } }],
  });
  const sent = Promise.withResolvers();
  const raw = (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`data: ${chunk}\n\n`);
    // More than the sockets can hold, so it is written out only once Kerf has read the words before it.
    response.write(`: ${'.'.repeat(1000)}\n\n`.repeat(20_000), sent.resolve);
  };
  const running = (await setUp([{ raw }])).kerf(['run', 'explain']);
  await sent.promise;
  running.kill('SIGINT');
  expect(await running).toMatchObject({
    exitCode: 130,
    stderr: expect.stringContaining('The cause is in the parser'),
  });
});
