import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from '@kerf/schema';
import { wildcardMatcher } from '@kerf/schema/text';
import { temporaryFolder } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGuard, fileApprovals } from './index.ts';
import { callOf, effectOf, project, shellCall } from './test-support/judge.ts';

const { root, outside, scratch } = await project();
const call = (action, resource) => callOf([{ action, resource }]);
const judge = (action, resource, options = {}) =>
  effectOf({ root, freePaths: [scratch], ...options }, call(action, resource));

test.each([
  ['read', 'src/a.ts', 'allow', 'allow'],
  ['read', '.env', 'ask', 'ask'],
  ['read', 'app/.env.production', 'ask', 'ask'],
  ['read', '.env.example', 'allow', 'allow'],
  ['read', '.git/config', 'allow', 'allow'],
  ['read', `${root}-sibling/x`, 'ask', 'ask'],
  ['read', `${scratch}/log`, 'allow', 'allow'],
  ['edit', 'src/a.ts', 'allow', 'deny'],
  ['edit', '.gitignore', 'allow', 'deny'],
  ['edit', '.env', 'ask', 'deny'],
  ['edit', '.git/config', 'ask', 'deny'],
  ['edit', '.kerf/settings.json', 'ask', 'deny'],
  ['edit', '../x', 'ask', 'deny'],
  ['edit', '/dev/null', 'allow', 'allow'],
  ['deploy', '*', 'allow', 'deny'],
])('%s %s: build says %s and plan says %s', async (action, resource, build, plan) => {
  expect(await judge(action, resource)).toBe(build);
  expect(await judge(action, resource, { agent: 'plan' })).toBe(plan);
});

test('no rule lets plan write', async () => {
  const rules = [{ action: '*', resource: '*', effect: 'allow' }];
  expect(await judge('edit', 'a', { agent: 'plan', rules })).toBe('deny');
});

test('a call with no requests is allowed, unless a rule names its tool', async () => {
  const options = (action) => ({ root, agent: false, rules: [{ action, resource: '*', effect: 'deny' }] });
  expect(await effectOf(options('*'), callOf([]))).toBe('allow');
  expect(await effectOf({ root, agent: 'plan' }, callOf([]))).toBe('allow');
  expect(await effectOf(options('tool'), callOf([]))).toBe('deny');
});

test.each([
  [['src/**'], 'src/deep/a.ts', 'allow'],
  [['./src/'], 'src/.hidden', 'allow'],
  [['src/*.ts'], 'src/deep/a.ts', 'deny'],
  [['src/**'], 'src/../README.md', 'deny'],
  [['src', '!src/b.ts'], 'src/b.ts', 'deny'],
  [['shop/[sku]/page.ts'], 'shop/[sku]/page.ts', 'allow'],
  [['shop/[sku].ts'], 'shop/s.ts', 'deny'],
  [['app/(shop)/[sku]/*.{ts,tsx}'], 'app/(shop)/[sku]/page.tsx', 'allow'],
  [['c++/$id'], 'c++/$id/a.cc', 'allow'],
  [['src'], 'src2/b.ts', 'deny'],
  [['a.ts'], 'src/a.ts', 'deny'],
  [['*.ts'], 'a.ts', 'allow'],
  [['*.ts'], 'src/deep/a.ts', 'allow'],
  [['./*.ts'], 'src/a.ts', 'deny'],
  [[`${root}/src`], 'src/a.ts', 'allow'],
  [['!*.test.ts'], 'src/a.ts', 'allow'],
  [['!*.test.ts'], 'src/a.test.ts', 'deny'],
  [['!gen'], 'gen/two\nlines/a.ts', 'deny'],
  [['**'], '../x', 'deny'],
])('with scope %j, an edit of %s: %s', async (scope, path, effect) => {
  expect(await judge('edit', path, { scope })).toBe(effect);
});

test.each(['!/a/link/to/the/root/gen', '!../gen', '..'])('the scope %s is refused', async (entry) => {
  await expect(async () => judge('edit', 'gen/a.ts', { scope: [entry] })).rejects.toThrow(
    /is outside the root/,
  );
});

test('the scope leaves reads and the shell alone', async () => {
  expect(await judge('read', 'README.md', { scope: ['src'] })).toBe('allow');
  expect(await judge('shell', 'touch README.md', { scope: ['src'] })).toBe('allow');
});

function answering(reply, options = {}) {
  const asked = [];
  const ask = async (request) => {
    asked.push(request);
    return { reply };
  };
  return { asked, ...createGuard({ root, ask, ...options }) };
}

test('always is as narrow as the request, and is no pattern', async () => {
  const { asked, authorize } = answering('always');
  for (const line of ['rm -rf x', 'ls; rm  -rf "x"', "rm -rf '*'", 'rm -rf y', 'cd sub && rm -rf x'])
    await authorize(shellCall(line));
  expect(asked.map(({ requests }) => requests)).toEqual([
    [{ action: 'shell', resource: 'rm -rf x', cwd: root }],
    [{ action: 'shell', resource: 'rm -rf *', cwd: root }],
    [{ action: 'shell', resource: 'rm -rf y', cwd: root }],
    [{ action: 'shell', resource: 'rm -rf x', cwd: join(root, 'sub') }],
  ]);
});

test('always is kept for its folder, outlives a cut line, and never beats a deny', async () => {
  const file = join(temporaryFolder(), 'new/approvals.jsonl');
  const approvals = fileApprovals(file);
  await answering('always', { approvals }).authorize(call('edit', '.git/a'));
  appendFileSync(file, '\n{"folder":');
  await answering('always', { approvals }).authorize(call('edit', '.git/b'));
  await answering('once', { approvals }).authorize(call('edit', '.git/c'));
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const effects = await Promise.all(
    ['a', 'b', 'c'].map((name) => judge('edit', `.git/${name}`, { approvals })),
  );
  expect(effects).toEqual(['allow', 'allow', 'ask']);
  expect(await judge('edit', '.git/a', { approvals, root: outside })).toBe('ask');
  expect(
    await judge('edit', '.git/a', {
      approvals,
      rules: [{ action: 'edit', resource: '.git', effect: 'deny' }],
    }),
  ).toBe('deny');
});

test('a grant covers its path, and what may not be read stays hidden from a search', async () => {
  const { authorize } = answering('once');
  const { context } = await authorize(call('read', outside));
  expect(context.grantedPaths).toEqual([outside]);
  const paths = [`${outside}/far.txt`, `${outside}/.env`, '.env', 'src/a.ts'];
  expect(paths.map((path) => context.mayRead(path))).toEqual([true, false, false, true]);
  expect((await authorize(call('read', '.env'))).context.mayRead('.env')).toBe(true);
});

test('an abort ends the wait for an answer', async () => {
  const controller = new AbortController();
  const ask = () => new Promise(() => controller.abort(new Error('stop')));
  const waiting = createGuard({ root, ask }).authorize({
    ...call('read', '.env'),
    signal: controller.signal,
  });
  await expect(waiting).rejects.toThrow('stop');
});

test('a bad rule is refused when the guard is made', () => {
  const make = () => createGuard({ root, rules: [{ action: 'read', resource: '*', effect: 'block' }] });
  expect(make).toThrow(ConfigError);
  expect(make).toThrow('rules.0.effect');
});

const ORDER = ['allow', 'ask', 'deny'];
const name = fc.constantFrom('a', 'b', 'c');
const nameOrAll = fc.constantFrom('a', 'b', 'c', '*');
const ruleList = fc.array(
  fc.record({ action: nameOrAll, resource: nameOrAll, effect: fc.constantFrom(...ORDER) }),
);
const requestList = fc.array(fc.record({ action: name, resource: name }), { minLength: 1 });

test('the last matching rule wins, none asks, and the strictest resource decides', async () => {
  await fc.assert(
    fc.asyncProperty(ruleList, requestList, async (rules, requests) => {
      const meets = (rule, request) =>
        ['action', 'resource'].every((key) => ['*', request[key]].includes(rule[key]));
      const ranks = requests.map((request) =>
        ORDER.indexOf(rules.findLast((rule) => meets(rule, request))?.effect ?? 'ask'),
      );
      expect(await effectOf({ root, agent: false, rules }, callOf(requests))).toBe(ORDER[Math.max(...ranks)]);
    }),
  );
});

test("a repository's rules never loosen", async () => {
  await fc.assert(
    fc.asyncProperty(ruleList, ruleList, requestList, async (rules, repositoryRules, requests) => {
      const before = await effectOf({ root, rules }, callOf(requests));
      const after = await effectOf({ root, rules, repositoryRules }, callOf(requests));
      return ORDER.indexOf(after) >= ORDER.indexOf(before);
    }),
  );
  expect(
    await judge('read', 'src/a.ts', {
      repositoryRules: [{ action: 'read', resource: 'src', effect: 'deny' }],
    }),
  ).toBe('deny');
});

test('the strictest restriction counts, whatever the rules say', async () => {
  await fc.assert(
    fc.asyncProperty(ruleList, ruleList, requestList, async (rules, others, requests) => {
      const tightening = others.filter(({ effect }) => effect !== 'allow');
      const restrictions = tightening.map((rule) => ({
        ...rule,
        actions: [rule.action],
        rule: '',
        file: '',
      }));
      const alone = await Promise.all(
        [[], ...tightening.map((rule) => [rule])].map((repositoryRules) =>
          effectOf({ root, rules, repositoryRules }, callOf(requests)),
        ),
      );
      const strictest = ORDER[Math.max(...alone.map((effect) => ORDER.indexOf(effect)))];
      expect(await effectOf({ root, rules, restrictions }, callOf(requests))).toBe(strictest);
    }),
  );
});

test('a wildcard matches what its regular expression would', async () => {
  const text = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  await fc.assert(
    fc.property(text('a.*?'), text('a.\n'), (pattern, subject) => {
      const source = pattern.replaceAll('.', '\\.').replaceAll('?', '.').replaceAll('*', '.*');
      return wildcardMatcher(pattern)(subject) === new RegExp(`^${source}$`, 's').test(subject);
    }),
  );
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a name written in %s matches the same in %s', async (written, found) => {
  const [name, other] = ['café'.normalize(written), 'café'.normalize(found)];
  const edit = callOf([{ action: 'edit', resource: `${other}/a.txt` }]);
  const denying = (action, resource) => ({ root, rules: [{ action, resource, effect: 'deny' }] });
  expect(await effectOf(denying('edit', name), edit)).toBe('deny');
  expect(await effectOf(denying('edit', 'caf?/*'), edit)).toBe('deny');
  expect(await effectOf(denying('shell', `cat ${name}`), shellCall(`cat ${other}`))).toBe('deny');
  expect(await effectOf({ root, scope: [name] }, edit)).toBe('allow');
  expect(await effectOf({ root, scope: [`!${name}/**`] }, edit)).toBe('deny');
  const approvals = { list: async () => [{ action: 'read', resource: `${name}/.env` }], add: async () => {} };
  expect(await effectOf({ root, approvals }, callOf([{ action: 'read', resource: `${other}/.env` }]))).toBe(
    'allow',
  );
});

test('a root that needs a word asks at the first call, until it is approved', async () => {
  const replies = ['reject', 'once'];
  const reasons = [];
  const ask = async ({ reason }) => reasons.push(reason) && { reply: replies.shift() };
  const { authorize } = createGuard({ root, rootConcern: 'is wide', ask });
  for (const allowed of [false, true, true])
    expect((await authorize(call('read', 'README.md'))).allowed).toBe(allowed);
  expect(reasons).toEqual(Array(2).fill(`Working in \`${root}\` is wide.`));
});
