import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanEnvironment,
  startModelServer,
  TEST_IMAGES,
  temporaryFolder,
  temporaryProject,
  useEngine,
  writeFiles,
} from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { PACKAGES, ROOT } from './packages.ts';

const PROJECT = {
  'package.json': '{ "name": "shop", "type": "module" }\n',
  'src/cart.js': 'export function total(prices) {\n  return prices.reduce((a, b) => a + b, 0);\n}\n',
  'src/main.js': "import { total } from './cart.js';\n\nconsole.log(total([1, 2]));\n",
};
const MODEL = `import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
const model = createOpenAICompatible({ name: 'scripted', baseURL: String(process.env.OPENAI_BASE_URL) })('scripted');
`;
const ENGINES = {
  'sandbox-docker': useEngine('docker', 'a README'),
  'sandbox-k8s': useEngine('k8s', 'a README'),
};

// The examples see the built packages, as a user's project would.
const folder = temporaryFolder();
symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
const documented = [
  { name: 'kerf', directory: ROOT },
  ...PACKAGES.filter(({ manifest }) => !manifest.private),
];
const readmes = documented.map(({ name, directory }) => {
  const path = join(directory, 'README.md');
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const examples = Array.from(text.matchAll(/^```ts\n(.*?)^```/gms), ([, code], index) => {
    const file = `${name}-${index}.mts`;
    writeFiles(folder, { [file]: /\bconst model\b/.test(code) ? code : MODEL + code });
    return file;
  });
  return { name, examples };
});

// What stands in for the agent that backend-acp's example names.
const agent = join(ROOT, 'packages/backend-acp/src/test-support/agent.mjs');
writeFiles(folder, { 'bin/opencode': `#!/bin/sh\nexec node "${agent}"\n` });
chmodSync(join(folder, 'bin/opencode'), 0o755);
// The server that mcp's example names.
const filesystem = 'packages/cli/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js';
writeFiles(folder, {
  'bin/mcp-server-filesystem': `#!/bin/sh\nexec node "${join(ROOT, filesystem)}" "$@"\n`,
});
chmodSync(join(folder, 'bin/mcp-server-filesystem'), 0o755);
/** An example that serves on stdio prints nothing until a client speaks. */
const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n';

test('the examples compile', async () => {
  const config = { extends: join(ROOT, 'tsconfig.base.json'), include: ['*.mts'] };
  writeFiles(folder, { 'tsconfig.json': JSON.stringify(config) });
  const { stdout, exitCode } = await execa(join(ROOT, 'node_modules/.bin/tsc'), {
    cwd: folder,
    reject: false,
  });
  expect([stdout, exitCode]).toEqual(['', 0]);
});

test.for(readmes)('the example of $name runs', async ({ name, examples }, { skip }) => {
  skip(name in ENGINES && !ENGINES[name]);
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    await using server = await startModelServer(() => 'There is nothing to do.');
    const clean = cleanEnvironment();
    const PATH = `${join(folder, 'bin')}:${clean.PATH}`;
    const { stdout, stderr } = await execa(process.execPath, [join(folder, example)], {
      cwd: await temporaryProject(PROJECT),
      env: { ...clean, PATH, ...server.env, ...ENGINES[name], IMAGE: TEST_IMAGES.debian },
      extendEnv: false,
      ...(['mcp', 'acp-server'].includes(name) ? { input: PING } : { stdin: 'ignore' }),
    });
    expect(stdout).not.toBe('');
    expect(stderr).not.toContain('MCP server');
  }
});
