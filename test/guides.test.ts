import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  callTool,
  cleanEnvironment,
  hasBubblewrap,
  KERF_PATH,
  startModelServer,
  TEST_IMAGES,
  temporaryFolder,
  useEngine,
  writeFiles,
} from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ROOT } from './packages.ts';

const cluster = useEngine('k8s', 'the guide to a cluster');
const edit = (path, oldString, newString) => callTool('edit_file', { path, oldString, newString });
const write = (path, content) => callTool('write_file', { path, content });
const FIX = edit('src/cart.js', '* item.count', '* Math.max(item.count, 0)');
const TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/cart.js';
test('a negative count adds nothing', () => assert.equal(total([{ price: 5, count: -1 }]), 0));
`;

/** Runs a guide's commands in order, beside its programs. `calls` has the model's one step for each task. */
async function follow(guide, calls, more = {}) {
  const text = readFileSync(join(ROOT, 'docs/guides', guide), 'utf8');
  const [cwd, clean] = [temporaryFolder(), cleanEnvironment()];
  for (const [, code, name] of text.matchAll(/^```ts\n(\/\/ (\S+)\n.*?)^```/gms))
    writeFiles(cwd, { [name]: code });
  if (text.includes('```ts')) symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  writeFiles(clean.HOME, {
    'bin/kerf': `#!/bin/sh\nexec node "${KERF_PATH}" "$@"\n`,
    '.gitconfig': '[user]\nname = Reader\nemail = reader@example.com\n',
  });
  chmodSync(join(clean.HOME, 'bin/kerf'), 0o755);
  await using server = await startModelServer(({ messages, last }) => {
    if (messages.at(-1).role === 'tool') return `Saw: ${last}`;
    return Object.entries(calls).find(([task]) => last.includes(task))?.[1] ?? `Asked: ${last.slice(0, 60)}`;
  });
  const absent = join(clean.HOME, 'absent');
  const PATH = [join(clean.HOME, 'bin'), dirname(process.env.KERF_TEST_KUBECTL ?? absent), clean.PATH].join(
    ':',
  );
  const env = {
    ...clean,
    ...server.env,
    PATH,
    KERF: ROOT,
    DOCKER_HOST: `unix://${absent}`,
    KUBECONFIG: absent,
    ...more,
  };
  const script = [...text.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block).join('');
  const { all } = await execa('bash', ['-ec', script], {
    cwd,
    env,
    extendEnv: false,
    stdin: 'ignore',
    all: true,
  });
  return { all, read: (path) => readFileSync(join(cwd, path), 'utf8') };
}

test.skipIf(!hasBubblewrap())('the first hour', { timeout: 120_000 }, async () => {
  const { all, read } = await follow('first-hour.md', {
    'Ignore items': { calls: [...FIX.calls, ...write('test/negative.test.js', TEST).calls] },
    'Say in the README': write('README.md', 'Negative counts are ignored.\n'),
  });
  expect(all).toMatch(
    /Failed before, passes now.*Took back.*Brought back.*Asked: Review.*Asked: Explain src\/cart\.js/s,
  );
  expect(read('shop/src/cart.js')).toMatch(/function totalCents.*Math\.max/s);
});

test('your own agent', async () => {
  const { all, read } = await follow('own-agent.md', {
    shipping: callTool('grep', { pattern: 'SHIPPING =' }),
    description: edit('package.json', '"private"', '"description": "A shop", "private"'),
    'Ignore items': FIX,
  });
  expect(all).toMatch(/SHIPPING = 490.*Refused: Writing `package.json`.*done Tests passed.*\+.*Math\.max/s);
  expect(read('shop/src/cart.js') + read('shop/package.json')).not.toMatch(/Math\.max|description/);
});

test.skipIf(!cluster)('many tasks on a cluster', { timeout: 180_000 }, async () => {
  const calls = {
    CHANGELOG: write('CHANGELOG.md', '# Changes\n'),
    node_modules: write('.gitignore', 'node_modules\n'),
  };
  const { read } = await follow('cluster.md', calls, { ...cluster, IMAGE: TEST_IMAGES.debian });
  expect([JSON.parse(read('tasks-results/summary.json')).shareSolved, read('shop/CHANGELOG.md')]).toEqual([
    1,
    '# Changes\n',
  ]);
});
