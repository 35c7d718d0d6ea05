import assert from 'node:assert/strict';
import { cleanEnvironment, KERF_PATH, startModelServer, temporaryProject } from '@kerf/testing';
import { execa } from 'execa';
import { type Contender, contender, race, report, scale } from '../measure.ts';

const FILES = 1000 * scale;

let arrived = (_task: string): void => {};
await using server = await startModelServer(({ messages }) => {
  arrived(messages.map(({ text }) => text).join('\n'));
  return 'Hello.';
});
const files = Array.from({ length: FILES }, (_, index) => [
  `src/${index % 50}/${index}.ts`,
  `export default ${index};\n`,
]);
const cwd = await temporaryProject(Object.fromEntries(files), { git: true });
const env = { ...cleanEnvironment(), ...server.env };

/** Timed until the request has arrived. The rest of the run is waited for, and checked, off the clock. */
function untilRequest(args: string[]): Contender {
  return contender({
    async run() {
      const { promise, resolve } = Promise.withResolvers<string>();
      arrived = resolve;
      const ended = execa(process.execPath, args, { cwd, env, extendEnv: false, stdin: 'ignore' });
      return { task: await Promise.race([promise, ended.then(() => '')]), ended };
    },
    async check({ task, ended }) {
      assert.match(task, /say hello/);
      assert.match((await ended).stdout, /Hello\./);
    },
  });
}

const body = JSON.stringify({ messages: [{ role: 'user', content: 'say hello' }] });
const bare = `fetch('${server.url}/chat/completions', { method: 'POST', body: '${body}' }).then((reply) => reply.text()).then(console.log)`;

report(
  `Start to first request, in a repository of ${FILES} files`,
  await race(
    {
      'node and fetch': untilRequest(['-e', bare]),
      'kerf run': untilRequest([KERF_PATH, 'run', 'say hello']),
      'kerf run --sandbox local': untilRequest([KERF_PATH, 'run', '--sandbox', 'local', 'say hello']),
    },
    { rounds: 15 },
  ),
  { baseline: 'node and fetch' },
);
