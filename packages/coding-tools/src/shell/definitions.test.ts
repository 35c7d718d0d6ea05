import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLocal } from '../test-support/open-local.ts';
import { setUpShell, until } from '../test-support/shell/set-up-shell.ts';

const quote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

const ENTER = `
_OLD_PATH=$PATH; export PATH="$PWD/bin:$PATH"
declare -A COLOURS=([sky]='light blue'); readonly MODE=dev
shopt -s extglob nullglob; set -o pipefail
greet() { case $1 in @(a|b)) echo "größe $1 \${COLOURS[sky]} $MODE" ;; esac; }
text() { cat <<END
}
greet ()
END
}
shared() { echo shared; }; export -f shared
deactivate() { PATH=$_OLD_PATH; unset _OLD_PATH; unset -f deactivate; unalias hi; }
alias hi='greet "a"'
`;

test('functions, aliases, options and plain variables last, until a command takes them away', async () => {
  const { bash, call } = await setUpShell(openLocal, { 'enter.sh': ENTER });
  const out = async (command) => (await bash(command)).stdout;
  const path = await out('printenv PATH');
  await bash('source enter.sh');
  await bash('true');
  expect(await out('greet b; hi; text')).toBe(
    'größe b light blue dev\ngröße a light blue dev\n}\ngreet ()\n',
  );
  expect(await out('bash -c shared; false | true || echo failed none*')).toBe('shared\nfailed\n');
  const { job } = await bash('hi', { background: true });
  await until(async () => expect((await call('bash_output', { job })).output).toContain('größe a'));

  expect(await bash('deactivate')).toMatchObject({ exitCode: 0, stderr: '' });
  expect(await out('printenv PATH')).toBe(path);
  expect(await out('declare -F deactivate greet; alias')).toBe('greet\n');
  await bash('shopt -u nullglob');
  expect(await out('echo none*')).toBe('none*\n');
});

test.each([
  'A=1',
  'A+=1',
  'A[0]=1',
  '((A++)); :',
  `: \${A:=1}`,
  'read A <<< 1',
  'for A in 1; do :; done',
  'true && . ./set-a',
  '$LOAD ./set-a',
])('a variable that %s sets lasts', async (command) => {
  const { bash } = await setUpShell(openLocal, { 'set-a': 'A=1' });
  await bash('LOAD=source');
  await bash(command);
  expect((await bash('echo $A')).stdout).toBe('1\n');
});

test('options that would stop or clutter later commands do not last', async () => {
  const { bash } = await setUpShell(openLocal);
  await bash('set -eux; kept=1');
  expect(await bash('false; echo "$kept$unknown"')).toMatchObject({ stdout: '1\n', stderr: '' });
});

test('a large library lasts, even through the loss of the scratch folder', async () => {
  const library = Array.from({ length: 2000 }, (_, index) => `f${index}() { echo ${index}; }`).join('\n');
  const { bash, workspace } = await setUpShell(openLocal, { library });
  await bash('. ./library');
  await bash(`rm -rf ${quote(workspace.scratch)}/*`);
  expect((await bash('f7; f1999')).stdout).toBe('7\n1999\n');
});

test("commands that run at once keep each other's definitions", async () => {
  const { bash } = await setUpShell(openLocal);
  await Promise.all([bash('a() { echo a; }; sleep 0.1'), bash('b() { echo b; }')]);
  expect((await bash('a; b')).stdout).toBe('a\nb\n');
});

test('any text survives in a variable, an array, an alias and a function', async () => {
  const { bash } = await setUpShell(openLocal);
  const piece = fc.constantFrom(
    ...`'"\\$\`\n\t !*#;é😀`,
    '$(x)',
    '\ndeclare -- B="1"\n',
    "\nalias b='c'\n",
    '\n}\n',
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(text, async (value) => {
      const print = `printf %s ${quote(value)}`;
      await bash(`A=${quote(value)}; L=(1 "$A"); f() { ${print}; }; alias a=${quote(print)}`);
      expect(await bash(`printf %s "$A$B\${L[1]}"; f; a`)).toMatchObject({
        stdout: value.repeat(4),
        stderr: '',
      });
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
  );
});

test('a command is judged with the aliases and functions that it uses spelled out', async () => {
  const { bash, describe } = await setUpShell(openLocal);
  await bash(`alias g=git p="g push 'origin'"; inner() { touch x; }; ls() { inner; }`);
  const judged = async (command) =>
    (await describe('bash', { command })).requests.map(({ resource }) => resource);
  expect(await judged('true && A=1 p main')).toEqual([
    'true && A=1 p main',
    "true && A=1 git push 'origin' main",
  ]);
  expect((await judged('ls'))[1]).toMatch(/touch x.*\nls$/s);
  expect(await judged('echo p')).toEqual(['echo p']);
});
