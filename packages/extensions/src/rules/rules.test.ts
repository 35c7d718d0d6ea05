import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findExtensions } from '../index.ts';
import { ruleTranslator } from './translate-rule.ts';

const ANCHORS = { directory: '/no/app', home: '/no', relative: ['/no/app'], rooted: ['/no/app'] };
const settings = (deny) => JSON.stringify({ permissions: { deny } });
const covers = (targets, resource, input?) => targets.some(({ matches }) => matches(resource, input));
const targetsOf = (...rules) => {
  const translate = ruleTranslator(ANCHORS);
  return rules.flatMap((rule) => translate(rule, 'deny'));
};

test.each([
  ['Read(.env)', '.env a/b/.env', '.envrc /no/.env'],
  ['Read(./secrets/**)', 'secrets secrets/a/b vendor/secrets/a', 'secrets.ts'],
  ['Read(config/keys/**)', 'config/keys/a', 'app/config/keys/a'],
  ['Edit(/src/**)', 'src/a', 'vendor/src/a /src/a'],
  ['Edit(/*.json)', 'a.json', 'src/a.json'],
  ['Read(~/Documents/*.pdf)', '/no/Documents/a.pdf', '/no/Documents/a/b.pdf Documents/a.pdf'],
  ['Read(//**/.env)', '.env /far/.env', 'env'],
  ['Read(//no/app/keys)', 'keys/a', 'src/keys/a'],
  ['Read(../other/)', '/no/other/a', 'other/a'],
  ['Read(./**)', 'a .b/c', '/no/a'],
  ['Read(~/**)', 'a /no/a', '/far'],
  ['Edit(./Finance(2024)/**)', 'Finance(2024)/a', 'Finance2024/a'],
  ['Edit(app/[id]/*.tsx)', 'app/[id]/a.tsx app/i/a.tsx', 'app/x/a.tsx'],
  ['Read(caf\u00e9)', 'cafe\u0301/a', 'cafe'],
  ['Read(*.env) Read(!sample.env)', 'a.env b/a.env', 'sample.env b/sample.env'],
  ['Read(!sample.env) Read(*.env)', 'sample.env', 'a'],
  ['Read(/a.env) Read(!a.env) Read(keys/**) Read(!keys/public/**)', 'a.env keys/public/a', 'a'],
  [
    'WebFetch(domain:Example.com.)',
    'https://example.com:8/a http://u@example.com./',
    'http://a.example.com/',
  ],
  ['WebFetch(domain:*.example.com)', 'http://a.b.example.com/', 'http://example.com/ http://a/.example.com'],
  ['WebFetch(domain:example.*)', 'http://example.org/', 'http://example.other.com/'],
  ['WebFetch(domain:bücher.example)', 'http://xn--bcher-kva.example/', 'http://bucher.example/'],
])('%s covers %s', (rules, covered, others) => {
  const targets = targetsOf(...rules.split(' ')).filter(({ actions }) => actions[0] !== 'network');
  expect(`${covered} ${others}`.split(' ').filter((path) => covers(targets, path))).toEqual(
    covered.split(' '),
  );
});

test.each([
  ['Bash(git push:*)', ['shell'], 'git push *'],
  ['Bash(timeout:*)', ['shell'], 'timeout *'],
  ['Bash(*)', ['shell'], '*'],
  ['Bash(dangerouslyDisableSandbox:true)', ['unconfined'], '*'],
  ['Write', ['write_file'], '*'],
  ['mcp__docs', ['mcp__docs', 'mcp__docs__*'], '*'],
  ['Web*', ['fetch', 'Web*', 'Web*__*'], '*'],
])('%s is a rule on %j', (rule, actions, resource) => {
  expect(targetsOf(rule)).toMatchObject([{ actions: expect.arrayContaining(actions), resource }]);
});

test('every way to anchor a path covers the same files', () => {
  const path = (...parts) => fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(path('a', 'b', '*', '**', '*b'), path('a', 'b', 'ab'), (pattern, file) => {
      const verdicts = ['/', '//no/app/', '~/app/', '../app/'].map((anchor) =>
        covers(targetsOf(`Read(${anchor}a/${pattern.join('/')})`), ['a', ...file].join('/')),
      );
      return new Set(verdicts).size === 1;
    }),
  );
});

test("a star in an agent's name matches what its regular expression would", () => {
  const text = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(text('aB*'), text('Ab'), (pattern, agent) => {
      const expected = new RegExp(`^${pattern.replaceAll('*', '.*')}$`, 'i').test(agent);
      return covers(targetsOf(`Agent(${pattern})`), '*', { agent }) === expected;
    }),
  );
});

test("each file's paths start in its own place, and hold where a link leads", async () => {
  const home = temporaryFolder();
  const root = await temporaryProject(
    {
      '.claude/settings.json': settings(['Read(/shared)', 'Read(./vault/*.txt)']),
      '.claude/settings.local.json': settings(['Read(/local)']),
      'app/data/a.txt': '',
    },
    { git: true },
  );
  symlinkSync('app/data', join(root, 'vault'));
  writeFiles(home, { '.claude/settings.json': settings(['Read(/own)', 'Read(./here)']) });
  const { restrictions } = await findExtensions({ directory: join(root, 'app'), home });
  const covered = [`${root}/shared`, `${root}/local`, 'local', `${home}/.claude/own`, 'here', 'data/a.txt'];
  const others = ['shared', 'own', `${home}/here`, 'data/a.md'];
  expect([...covered, ...others].filter((path) => covers(restrictions, path))).toEqual(covered);
});

test('a rule that is left out is named, and takes no other with it', async () => {
  const bad = ['Bash(rm', 'Agent(model:opus)', 'WebFetch(example.com)', `Read(${'**/a/'.repeat(5)})`];
  const list = JSON.stringify([...bad, 'WebSearch', 'Read(a)']);
  const directory = await temporaryProject({
    '.claude/settings.json': `\uFEFF{"permissions": {"allow": ["Bash"], // Mine\r\n"deny": ${list}, "deny": ["Read(b)",]\r\n"ask": ["Read(c)"]}}`,
  });
  const { restrictions, leftOut } = await findExtensions({ directory });
  expect(restrictions.map(({ effect, rule }) => `${effect} ${rule}`)).toEqual([
    'deny Read(a)',
    'deny Read(b)',
    'ask Read(c)',
  ]);
  expect(leftOut).toMatchObject([
    { reason: expect.stringContaining('not valid JSON on line 3'), isFault: true },
    ...bad.map((rule) => ({ file: expect.stringContaining(rule), isFault: true })),
    { file: expect.stringContaining('WebSearch'), isFault: false },
  ]);
});

test.each([
  [settings(Array.from({ length: 1001 }, (_, index) => `Bash(x${index})`)), 1000, 'first 1,000'],
  [settings([`Read(${'a'.repeat(1000)})`, 'Read(a)']), 1, 'over 1,000 characters'],
  [settings([{ tool: 'Bash' }, 'Read(a)']), 1, 'something other than a rule'],
  ['['.repeat(500_000), 0, 'nested too deeply'],
])('a file past a limit says so (%#)', async (text, kept, reason) => {
  const directory = await temporaryProject({ '.claude/settings.json': text });
  const { restrictions, leftOut } = await findExtensions({ directory });
  expect(restrictions).toHaveLength(kept);
  expect(leftOut).toMatchObject([{ reason: expect.stringContaining(reason), isFault: true }]);
});
