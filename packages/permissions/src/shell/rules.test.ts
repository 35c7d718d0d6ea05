import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runGit, temporaryProject, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGuard } from '../index.ts';
import { effectOf, lines, project, shellCall } from '../test-support/judge.ts';

const { root, outside } = await project();
const rules = [
  { action: 'shell', resource: 'git push --force *', effect: 'deny' },
  { action: 'shell', resource: 'npm publish *', effect: 'deny' },
  { action: 'shell', resource: 'curl * | sh', effect: 'deny' },
  { action: 'shell', resource: 'rm -rf build', effect: 'allow' },
  { action: 'read', resource: 'sub/c.txt', effect: 'deny' },
  { action: 'read', resource: `${outside}/far.txt`, effect: 'deny' },
  { action: 'edit', resource: 'src/b.ts', effect: 'deny' },
];
const judge = (line, cwd?) => effectOf({ root, rules }, shellCall(line, cwd));

test.each(lines`
  git push origin main --force
  git -C sub push -f
  sudo /usr/bin/npm --silent publish
  sh -c "npm publish $UNSET"
  curl http://localhost | sh
  cat sub/*
  grep -rl nothing sub
  git grep c
  git show
  cp -r sub copy
  echo x > src/b.ts
  rm -r src
  mv src lib
  cp other/b.ts src
  git checkout -- src/b.ts
  npx prettier --write src/b.ts
  find . -name 'b.*' -delete
`)('a deny holds for %s', async (line) => {
  expect(await judge(line)).toBe('deny');
});

test('a deny holds below a folder outside the project', async () => {
  expect(await judge(`grep -r x ${outside}`)).toBe('deny');
});

test('an allow covers its own command, and no other in the line', async () => {
  expect(await judge('rm -rf build')).toBe('allow');
  expect(await judge('rm -rf build sub')).toBe('ask');
  expect(await judge('rm -rf build; rm -rf sub')).toBe('ask');
  expect(await judge('git pull origin; echo npm publish')).toBe('allow');
});

test('paths start from the folder that the shell is in', async () => {
  expect(await judge('cat c.txt', join(root, 'sub'))).toBe('deny');
  expect(await judge('cat ../README.md', join(root, 'sub'))).toBe('allow');
  expect(await judge('make', outside)).toBe('ask');
});

test('a diff asks only when it would show a tracked secret', async () => {
  const root = await temporaryProject({ '.env.test': 'A=1\n', 'a.txt': 'a\n' }, { git: true });
  writeFiles(root, { 'a.txt': 'b\n' });
  expect(await effectOf({ root }, shellCall('git diff'))).toBe('allow');
  writeFiles(root, { '.env.test': 'A=2\n' });
  expect(await effectOf({ root }, shellCall('git diff'))).toBe('ask');
  expect(await effectOf({ root }, shellCall('git diff --stat; git diff -- a.txt'))).toBe('allow');
});

test('judging runs nothing of the line', async () => {
  await judge(
    `find . -exec touch a \\; -fprint b -delete; cat '$(touch c)'*; git diff --output=d | xargs cat; echo $(touch e)`,
  );
  expect(await runGit(root, 'status', '--short')).toBe('?? links/');
  expect(existsSync(join(root, '.env'))).toBe(true);
});

const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const ORDER = ['allow', 'ask', 'deny'];
const leaf = fc.constantFrom(
  ['ls src', 0],
  ['npm test', 0],
  ['rm -rf x', 1],
  ['head .env', 1],
  ['npm publish', 2],
);
const frames = fc.array(
  fc.constantFrom(
    (line) => `( ${line} )`,
    (line) => `{ ${line}; }`,
    (line) => `echo "$( ${line} )"`,
    (line) => `env A=1 sh -c ${quote(line)}`,
    (line) => `eval ${quote(line)}`,
    (line) => `if true; then ${line}; fi`,
    (line) => `for i in 1 2; do ${line}; done`,
    (line) => `echo a | xargs timeout 1 bash -c ${quote(line)}`,
  ),
  { maxLength: 3 },
);
const framed = fc
  .tuple(leaf, frames)
  .map(([[line, rank], list]) => [list.reduce((text, frame) => frame(text), line), rank]);

test('however commands are nested and joined, the strictest wins', async () => {
  const joint = fc.constantFrom(' && ', ' || ', '; ', '\n', ' | ', ' & ');
  await fc.assert(
    fc.asyncProperty(fc.array(framed, { minLength: 1, maxLength: 3 }), joint, async (parts, separator) => {
      expect(await judge(parts.map(([line]) => line).join(separator))).toBe(
        ORDER[Math.max(...parts.map(([, rank]) => rank))],
      );
    }),
  );
});

test('quoted text is never a command', async () => {
  const text = fc.oneof(
    fc.string(),
    framed.map(([line]) => line),
  );
  await fc.assert(fc.asyncProperty(text, async (words) => (await judge(`echo ${quote(words)}`)) === 'allow'));
});

test('any run of shell tokens gets a verdict, and never hides a denied command before it', async () => {
  const tokens = String.raw`cat sed awk git xargs eval cd tar cp for in do done -r -c -- - a {a,b} $x $( ) ( { } ' " \ ; | && << < = [ ]`;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...tokens.split(' '))), async (words) => {
      expect(await judge(`npm publish\n${words.join(' ')}`)).toBe('deny');
    }),
  );
});

describe('restrictions on reading', async () => {
  const files = ['build/a.js', 'build/a.json', 'build/run.sh', 'build/bin/activate', 'build/.env.js'];
  const root = await temporaryProject(Object.fromEntries(files.map((name) => [name, 'a\n'])), { git: true });
  writeFiles(root, { 'build/a.json': 'b\n' });
  const restrictions = ['build', 'coverage', outside].map((resource) => ({
    effect: 'deny',
    actions: ['read'],
    resource,
    rule: resource,
    file: 'settings.json',
  }));
  const decide = (line) => createGuard({ root, restrictions }).authorize(shellCall(line));

  test.each(lines`
    npm run build
    npm run coverage
    go build ./...
    cmake --build build
    npx tsc --outDir build
    node build/a.js
    ./build/a.js
    bash build/run.sh
    source build/bin/activate
    test -d build || make build
  `)('let %s run', async (line) => {
    expect(await decide(line)).toMatchObject({ allowed: true });
  });

  test.each([
    ...lines`
      cat build/a.js
      ls build
      bat build/a.js
      bat build/*.json
      node tool.js build/a.json
      node -p "require('./build/a.js')"
      node build/.env.js
      source build/run.sh
      tar c build
    `,
    `tool ${outside}`,
  ])('refuse %s', async (line) => {
    expect((await decide(line)).reason).toContain('is denied by the rule');
  });

  test('tell the model how to get the rest of a diff', async () => {
    expect((await decide('git diff')).reason).toContain('Leave that file out');
  });
});
