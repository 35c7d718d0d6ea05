import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bash, setUp, write } from '../test-support/set-up.ts';
import { filesNamed } from './plan.ts';

const done = { text: 'Done.' };

test('a plan names files by path or by a name of their own, and prose names none', () => {
  const existing = [
    'Makefile',
    'app/(shop)/[id]/page.tsx',
    'src/cart.ts',
    'src/my notes.md',
    'test/cart.test.ts',
    ...'abcd'.split('').map((name) => `${name}/index.ts`),
  ];
  const text = `Change **cart.ts:12**, e.g. its console.log, and/or \`order.total\`. See https://x.dev/a.ts and index.ts.
Add ./src/tax.ts. Then \`src/my notes.md\`, \`app/(shop)/[id]/page.tsx\`, the Makefile, test/ and ../up.ts, v1.2.`;
  expect(filesNamed(text, existing)).toEqual([
    'Makefile',
    'app/(shop)/[id]/page.tsx',
    'src/cart.ts',
    'src/my notes.md',
    'src/tax.ts',
    'test/',
  ]);
});

test('any existing path in backticks is named', () => {
  const path = fc
    .array(fc.stringMatching(/^[a-zé(][\w é()-]{0,6}[a-z]$/), { minLength: 1, maxLength: 3 })
    .map((parts) => `${parts.join('/')}.ts`);
  fc.assert(
    fc.property(path, fc.lorem(), (file, prose) =>
      filesNamed(`${prose} \`${file}\`. ${prose}`, [file]).includes(file),
    ),
  );
});

test('while a plan is built, an edit outside its files asks, and afterwards none does', async () => {
  const asked = [];
  const replies = ['reject', 'once', 'once'];
  const script = [
    { text: 'Change `a.txt`, and add docs/new.md.' },
    write('a.txt', 'two'),
    write('docs/new.md', ''),
    write('no.txt', ''),
    write('yes.txt', '1'),
    write('yes.txt', '2'),
    bash('echo > shell.txt'),
    done,
    write('later.txt', ''),
    done,
  ];
  const set = await setUp(script, {
    answer(request) {
      asked.push(request);
      return { reply: replies.shift() };
    },
  });
  await expect(set.session.command('/build')).rejects.toThrow('There is no plan');
  set.session.update({ agent: 'plan' });
  await set.run();
  await set.reopen();
  expect(set.session.state.plan).toEqual({ agent: 'build', files: ['a.txt', 'docs/new.md'] });
  await set.session.command('/build');
  await set.session.idle();
  await set.run();
  expect(asked.map(({ reason }) => reason)).toEqual(
    ['no.txt', 'yes.txt', 'shell.txt'].map((name) => `The plan did not name ${name}.`),
  );
  expect(asked[0].preview).toBeDefined();
  expect([existsSync(join(set.directory, 'no.txt')), set.read('yes.txt'), set.read('later.txt')]).toEqual([
    false,
    '2',
    '',
  ]);
});
