import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { expect, test } from 'vitest';
import { openProject } from '../project/open-project.ts';
import { expectRefusal, expectRename, sampleProject } from '../test-support/sample-project.ts';

const PYTHON = { 'shop/cli.py': 'def run():\n    pass\n' };
const SCRIPT = { 'src/job.js': 'function run() {}\nmodule.exports = { run };\n' };
const JAVA = { 'shop/Job.java': 'package shop;\npublic class Job {}\n' };
const GO = 'package main\ntype page struct{ Title string }\n';

test.for([
  ['run', 'pyproject.toml', '[project.scripts]\nshop = "shop.cli:run"\n', PYTHON],
  ['run', 'Procfile', 'web: gunicorn shop.cli:run\n', PYTHON],
  ['run', 'bin/shop', '#!/usr/bin/env python3\nfrom shop.cli import run\n', PYTHON],
  ['run', 'try.ipynb', '{"cells":[{"source":["from shop.cli import run"]}]}', PYTHON],
  ['run', 'bin/www', "#!/usr/bin/env node\nconst { run } = require('../src/job');\n", SCRIPT],
  ['run', 'serverless.yml', 'handler: src/job.run\n', SCRIPT],
  ['Job', 'pom.xml', '<mainClass>shop.Job</mainClass>\n', JAVA],
  ['Job', 'META-INF/services/a.Task', 'shop.Job\n', JAVA],
  ['Title', 'page.tmpl', '<h1>{{ .Title }}</h1>\n', { 'a.go': GO }],
  ['Title', 'b.go', 'package main\nconst view = "{{.Title}}"\n', { 'a.go': GO }],
  ['total', 'cart.html', '{{ cart.total }}\n', { 'a.py': 'class Cart:\n    def total(self): pass\n' }],
])('%s is not renamed while %s names it', async ([name, path, text, files]) => {
  await expectRefusal({ name, to: 'Other' }, { ...files, [path]: text }, path);
});

test('the same word in settings or prose stops no rename', async () => {
  await expectRename(
    { name: 'run', to: 'start' },
    { 'shop/cli.py': 'def «run»():\n    pass\n', 'ci.yml': 'run: make\n', 'README.md': 'See cli.run\n' },
  );
});

test('what a host, a setting, a template or a computed import loads is not dead', async () => {
  const { project } = await sampleProject({
    'lambda/resize.ts': 'export const handler = () => 1;\n',
    'app/opengraph-image.tsx': 'export default function Image() {}\nexport const size = 1;\n',
    'playwright.config.ts': "export default { globalSetup: './support/start' };\n",
    'support/start.ts': 'export default function start() {}\n',
    'wrangler.toml': 'main = "worker/w.ts"\n',
    'worker/w.ts': 'export class Counter {}\n',
    'nuxt.config.ts': '',
    'composables/cart.ts': 'export function useCart() {}\n',
    'load.js': "for (const file of readdirSync('commands')) await import(join(root, file));\n",
    'bench.js': `await import(join('src', \`\${lib}/a.js\`), 'the lib folder');\n`,
    'src/lib/gone.js': 'export function gone() {}\n',
    'commands/fun/ping.js': 'export default function ping() {}\n',
    'bin/www': "#!/usr/bin/env node\nrequire('../lib/serve').serve();\n",
    'lib/serve.js': 'exports.serve = function () {};\n',
    'lib/left.js': 'export function left() {}\n',
    'alembic/versions/a.py': 'revision = "a"\ndef upgrade(): pass\n',
    'gunicorn.conf.py': 'workers = 2\n',
    'lambda_function.py': 'def lambda_handler(event, context): pass\n',
    'shop/models.py':
      'from django.db import models\nclass Order(models.Model): pass\nclass Oops(ValueError): pass\n',
    'shop/cart.py': 'class Cart:\n    def total(self): pass\nCart()\n',
    'tests/test_imports.py': '__import__("shop")\n',
    'shop/old.py': 'def old(): pass\n',
    'cart.j2': '{{ cart.total() }}\n',
  });
  expect((await project.deadCode()).map(({ name }) => name)).toEqual(['left', 'Oops', 'old', 'gone']);
});

test.for([
  'const a = [1]\nfunction old() {}\n[a].forEach(() => console.log(1))\n',
  'const a = [1]\nconst old = 2\n\n// Start.\n;(() => console.log(a[0]))()\n',
  'if (process.argv[9]) var old = 2\nconsole.log(1)\n',
  'const old = 2, [a] = [1]\nconsole.log(a)\n',
])('a removal joins no statements in %j', async (text) => {
  const { project, root, texts } = await sampleProject({ 'a.mjs': text });
  await project.removeDead([{ name: 'old' }]);
  expect(texts()['a.mjs']).not.toContain('old');
  expect(execFileSync(process.execPath, ['a.mjs'], { cwd: root, encoding: 'utf8' })).toBe('1\n');
});

test('from one folder of a repository, nothing is changed that the others may use', async () => {
  const files = {
    'core/package.json': '{ "name": "@shop/core" }',
    'core/src/cart.js': 'export const total = 1;\nexport const tax = 2;\n',
    'app/main.js': "import { total } from '@shop/core/src/cart.js';\n",
    'other/tax.js': 'export const tax = 3;\n',
  };
  const { root, texts } = await sampleProject(files, { git: true });
  await using core = await openLocalWorkspace(join(root, 'core'));
  await using source = await openLocalWorkspace(join(root, 'core/src'));
  await expect(openProject(core).rename({ name: 'total', to: 'sum' })).rejects.toThrow('(--dir ../)');
  await expect(openProject(source).removeDead([{ name: 'total' }])).rejects.toThrow('(--dir ../../)');
  expect(texts()).toEqual(files);
  expect(await openProject(core).rename({ name: 'tax', to: 'vat' })).toMatchObject({ applied: true });
});

test.for([
  ['a.ts', 'export function old() {}\nconst a = 1;\nuse(a);', 'const a = 1;\nuse(a);\nexport {};\n'],
  ['a.js', 'use();\n/* One. */\n/** Two. */\nconst old = 1;\n', 'use();\n'],
  ['a.js', '/* eslint-disable */\nconst old = 1;\n', '/* eslint-disable */\n'],
  ['a.ts', 'export function old() {}\r\n', 'export {};\r\n'],
  [
    'a.jsx',
    "import React from 'react';\nconst old = () => React.version;\nrender(<p />);\n",
    "import React from 'react';\nrender(<p />);\n",
  ],
])('a removal leaves what the compiler needs in %s', async ([path, before, after]) => {
  const { project, texts } = await sampleProject({ [path]: before });
  await project.removeDead([{ name: 'old' }]);
  expect(texts()).toEqual({ [path]: after });
});

test('a method that is looked up through a cast is not dead', async () => {
  const { project } = await sampleProject({
    'a.ts': 'class A {\n  private onOpen() {}\n  run(key) { (this as any)[key](); }\n}\nnew A().run(key);\n',
  });
  expect(await project.deadCode()).toEqual([]);
});
