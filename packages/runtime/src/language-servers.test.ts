import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { callTool, hasBubblewrap, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createKerf } from './create-kerf.ts';
import { checkLanguageServers } from './doctor/language-servers.ts';
import { loadSettings, trustFolder } from './settings/load.ts';

const TYPESCRIPT = realpathSync(join(import.meta.dirname, '../../../node_modules/typescript'));
const SHOP = {
  '.gitignore': 'node_modules\n',
  'tsconfig.json': '{ "compilerOptions": { "strict": true, "module": "preserve", "types": [] } }',
  'cart.ts': 'export const total = (price: number) => price;\n',
  'main.ts': "import { total } from './cart';\nexport const old: string = total(1);\n",
};
const read = callTool('read_file', { path: 'cart.ts' });
const edit = (path, oldString, newString) => callTool('edit_file', { path, oldString, newString });
const breaks = edit('cart.ts', 'price: number) => price', 'price: string) => price.length');

async function setUp(script, sandbox, files = {}) {
  const server = await startModelServer(script);
  onTestFinished(server.dispose);
  const directory = await temporaryProject({ ...SHOP, ...files }, { git: true });
  mkdirSync(join(directory, 'node_modules'));
  symlinkSync(TYPESCRIPT, join(directory, 'node_modules/typescript'));
  const env = { ...server.env, HOME: temporaryFolder(), KERF_SANDBOX: sandbox };
  const said = [];
  async function run(goOn = undefined) {
    const log = { debug() {}, info: (text) => said.push(text), warn: (text) => said.push(text) };
    const allowRead = [dirname(dirname(dirname(TYPESCRIPT)))];
    await using kerf = await createKerf({ env, directory, log, sandbox: { allowRead } });
    const session = await kerf.sessions.create({ directory });
    await session.prompt('go');
    const result = await session.idle();
    return goOn ? await goOn(session) : result;
  }
  return { server, directory, env, said, run };
}

test('a confined server needs no trust, and an error that stands stops "done" until it is mended', async ({
  skip,
}) => {
  if (!hasBubblewrap()) skip('bubblewrap does not work here');
  const script = [
    read,
    breaks,
    'Done.',
    callTool('read_file', { path: 'main.ts' }),
    edit('main.ts', '(1)', "('1')"),
    'Mended.',
  ];
  const { run, server } = await setUp(script, 'confined');
  expect(await run()).toMatchObject({ status: 'done' });
  expect(server.requests[3].last).toMatch(
    /leaves errors.*\n {2}main.ts:2 Compiler error: Argument of type 'number'.*\nMend/,
  );
});

test('a later turn names the error that a stuck one left, until it is mended', async ({ skip }) => {
  if (!hasBubblewrap()) skip('bubblewrap does not work here');
  const comments = [edit('main.ts', 'import', '// A shop.\nimport'), 'Commented.'];
  const mends = [edit('main.ts', '(1)', "('1')"), 'Mended.'];
  const { run } = await setUp([read, breaks, 'Done.', 'I give up.', ...comments, ...mends], 'confined');
  await run(async (session) => {
    const next = () => session.prompt('go on').then(() => session.idle());
    expect(await session.idle()).toMatchObject({ status: 'stuck' });
    expect(await next()).toMatchObject({
      status: 'done',
      verification: { status: 'failed', origin: 'existing', findings: [{ path: 'main.ts', line: 3 }] },
    });
    expect(await next()).toMatchObject({ status: 'done', verification: { status: 'no-checks' } });
  });
});

test('an error that the build mends does not stand, and no finding quotes a denied file', async () => {
  const adds = callTool('write_file', {
    path: 'use.ts',
    content: "import { rate } from './dist/tax';\nexport const tax: number = rate;\n",
  });
  const leaks = edit('cart.ts', 'export', "import { KEY } from './keys';\nconst key: 'a' = KEY;\nexport");
  const mends = edit('cart.ts', ": 'a'", '');
  const build = "mkdir -p dist && echo 'export const rate = 1;' > dist/tax.ts";
  const permissions = [{ action: 'read', resource: 'keys.ts', effect: 'deny' }];
  const { run, server, directory, env } = await setUp(
    [read, adds, leaks, 'Done.', mends, 'Mended.'],
    'local',
    {
      '.gitignore': 'node_modules\ndist\n',
      '.kerf/settings.json': JSON.stringify({ permissions, commands: { build } }),
      'keys.ts': "export const KEY = 'open sesame';\n",
    },
  );
  trustFolder(directory, true, env);
  expect(await run()).toMatchObject({ status: 'done' });
  expect(server.requests[4].last).toMatch(/errors:\n {2}cart.ts:2 Compiler error: Type '"…"' is not.*\nMend/);
  expect(JSON.stringify(server.requests)).not.toContain('sesame');
});

test('an error that was undone does not stand in the next turn', async () => {
  const comment = edit('main.ts', 'export', '// The sum.\nexport');
  const script = [
    read,
    breaks,
    'Done.',
    'It stays.',
    callTool('read_file', { path: 'main.ts' }),
    comment,
    'Done.',
  ];
  const { run, server, directory, env } = await setUp(script, 'local');
  trustFolder(directory, true, env);
  const result = await run(async (session) => {
    await session.undo();
    await session.prompt('again');
    return session.idle();
  });
  expect(server.requests[3].last).toContain('Compiler error');
  expect(server.requests[6].last).not.toContain('Compiler error');
  expect(result).toMatchObject({ status: 'done' });
});

test('an unconfined server needs trust', async () => {
  const back = edit('cart.ts', 'price: string) => price.length', 'price: boolean) => 1');
  const { run, said, directory, env } = await setUp([read, breaks, 'Done.'], 'local');
  expect(await run()).toMatchObject({ status: 'done' });
  expect(said.filter((text) => /TypeScript 7.* not started.*--trust/.test(text))).toHaveLength(1);
  expect(await checkLanguageServers(loadSettings(directory, env))).toMatchObject([
    { name: 'typescript', status: 'warning' },
  ]);

  const trusted = await setUp([read, breaks, back, 'Done.', 'It stays.'], 'local');
  trustFolder(trusted.directory, true, trusted.env);
  expect(await trusted.run()).toMatchObject({
    status: 'stuck',
    verification: { findings: [{ path: 'main.ts', line: 2 }] },
  });
  expect(await checkLanguageServers(loadSettings(trusted.directory, trusted.env))).toMatchObject([
    { status: 'ok' },
  ]);
});

test("what a slow server finds reaches the model's next step", async () => {
  // The server starts only once the edit has returned, and the model takes steps until the check has ended.
  const command = `until [ -e go ]; do sleep 0.1; done; exec node ${TYPESCRIPT}/bin/tsc --lsp --stdio`;
  const languageServers = { typescript: { command: 'sh', args: ['-c', command] } };
  let isReported = false;
  const script = ({ last }, step) => {
    isReported ||= last.includes('Type check');
    if (step < 2) return [read, breaks][step];
    return isReported ? 'It stays.' : callTool('bash', { command: `touch go; sleep 1; echo ${step}` });
  };
  const settings = JSON.stringify({
    languageServers,
    permissions: [{ action: 'shell', resource: '*', effect: 'allow' }],
  });
  const { run, server, directory, env } = await setUp(script, 'local', {
    '.kerf/settings.json': settings,
  });
  expect(loadSettings(directory, env).trust.pending.map(({ description }) => description)).toContainEqual(
    expect.stringContaining('the language server for typescript: sh -c until'),
  );
  trustFolder(directory, true, env);
  await run();
  expect(server.requests[2].last).not.toContain('Compiler error');
  expect(server.requests.map(({ last }) => last).join()).toMatch(
    /Type check 1, of your earlier edit of cart.ts, reports:\nmain.ts:2: /,
  );
});
