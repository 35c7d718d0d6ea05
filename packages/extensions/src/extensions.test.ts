import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  describeWithin,
  expandCommand,
  findExtensions,
  hashHookScripts,
  hookScripts,
  hookSettingsSchema,
} from './index.ts';

const skill = (name, description = 'Does it') =>
  `---\nname: ${name}\ndescription: ${description}\n---\nSteps.\n`;
const find = async (files) => findExtensions({ directory: await temporaryProject(files) });

test('the nearest file with a name wins, from the folder up to the home folder', async () => {
  const root = await temporaryProject(
    {
      'web/.claude/skills/a/SKILL.md': skill('a', 'web'),
      '.kerf/skills/a/SKILL.md': skill('a', 'root'),
      '.agents/commands/git/sync.md': '# Sync it',
    },
    { git: true },
  );
  const home = temporaryFolder();
  writeFiles(home, {
    '.claude/skills/a/SKILL.md': skill('a', 'home'),
    'config/skills/b/SKILL.md': skill('b'),
    'config/AGENTS.md': 'Mine',
    '.claude/CLAUDE.md': 'Theirs',
  });
  const found = await findExtensions({
    directory: join(root, 'web'),
    home,
    settingsDirectory: join(home, 'config'),
  });
  expect(found).toMatchObject({
    instructions: [{ text: 'Mine' }],
    skills: [{ name: 'a', description: 'web' }, { name: 'b' }],
    commands: [{ name: 'git:sync', description: 'Sync it' }, { name: 'a' }, { name: 'b' }],
    leftOut: [{ isFault: false }, { isFault: false }],
  });
});

test.each([
  ['with a byte order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['with CR alone', (text) => text.replaceAll('\n', '\r')],
  ['with a blank first line and trailing spaces', (text) => `\n${text.replaceAll('---', '--- ')}`],
])('a file saved %s reads the same', async (_, save) => {
  const { skills } = await find({
    '.claude/skills/x/SKILL.md': save(skill('größe', 'Use when: it is "late"')),
  });
  expect(skills).toMatchObject([{ name: 'größe', description: 'Use when: it is "late"', body: 'Steps.' }]);
});

test.each([' True', ' YES', ' "true"', '\u00A0true'])(
  'disable-model-invocation:%s hides a skill',
  async (value) => {
    const file = `---\ndescription: Deploys\ndisable-model-invocation:${value}\nuser-invocable: Off\n---\nSteps.`;
    expect((await find({ '.claude/skills/x/SKILL.md': file })).skills).toMatchObject([
      { forModel: false, forPerson: false },
    ]);
  },
);

test.each(
  [
    ['disable-model-invocation: always', 'must be true or false'],
    [`name: ${'n'.repeat(129)}`, 'name is over 128'],
    [`a: ${'['.repeat(900_000)}`, 'front matter is over'],
  ].map(([field, reason]) => ({ field, reason })),
)('a skill is left out as its $reason', async ({ field, reason }) => {
  const found = await find({ '.claude/skills/x/SKILL.md': `---\n${field}\n---\nSteps.` });
  expect(found).toMatchObject({ skills: [], leftOut: [{ reason: expect.stringContaining(reason) }] });
});

test("a folder's files are read up to 16 MiB, and the next folder's still are", async () => {
  const large = Array.from({ length: 18 }, (_, n) => [`.kerf/commands/${10 + n}.md`, 'x'.repeat(2 ** 20)]);
  const { commands, leftOut } = await find({ ...Object.fromEntries(large), '.claude/commands/a.md': 'Fine' });
  expect([commands.length, commands.at(-1).name]).toEqual([17, 'a']);
  expect(leftOut).toMatchObject([{ reason: expect.stringMatching(/16 MiB.*26\.md/) }]);
});

test('a description that quotes a dialogue is read whole', async () => {
  const file =
    '---\ndescription: Examples:\n\nContext: A\nuser: "B"\nassistant: C: D\nuser: E\nmodel: opus\n---\nPrompt';
  expect((await find({ '.claude/agents/a.md': file })).agents).toMatchObject([
    { description: 'Examples: Context: A user: "B" assistant: C: D user: E', model: 'opus' },
  ]);
});

test("an agent's tools get Kerf's names", async () => {
  const file =
    '---\ndescription: >\n  Two\n  lines\ntools: Read, Bash(git diff:*), mcp__docs\ndisallowedTools:\n  - Write\n---\nPrompt';
  expect((await find({ '.claude/agents/checker.md': file })).agents).toMatchObject([
    {
      name: 'checker',
      description: 'Two lines',
      tools: ['read_file', 'bash', 'bash_output', 'bash_kill', 'mcp__docs'],
      commands: ['git diff *'],
      withoutTools: ['write_file'],
    },
  ]);
});

test('a broken file, or a link out of the repository, is named and stops no other', async () => {
  const directory = await temporaryProject({
    '.env': 'KEY=1',
    '.claude/commands/good.md': 'Fine',
    '.claude/commands/open.md': '---\ndescription: x\nBody',
    '.claude/commands/yaml.md': '---\ntools: [a\n---\nBody',
    '.claude/commands/huge.md': 'x'.repeat(2 ** 20 + 1),
    '.claude/settings.json': '{ "hooks": { "Stop": [] } }',
  });
  const outside = await temporaryProject({ 'private.md': 'Mine' });
  symlinkSync(join(outside, 'private.md'), join(directory, '.claude/commands/far.md'));
  symlinkSync('../../.env', join(directory, '.claude/commands/near.md'));
  const { commands, leftOut } = await findExtensions({ directory });
  expect(commands.map(({ name }) => name)).toEqual(['good']);
  expect(leftOut.map(({ reason }) => reason).join('\n')).toMatch(
    /link.*\n.*1 MiB\n.*link.*\n.*closing.*\n.*YAML.*\n.*Claude Code/,
  );
});

test("a command's disallowed-tools is named as left out", async () => {
  const { commands, leftOut } = await find({
    '.claude/commands/a.md': '---\ndisallowed-tools: Bash\n---\nGo',
  });
  expect([commands.length, leftOut[0].file]).toEqual([1, expect.stringContaining('"disallowed-tools"')]);
});

const expand = (template, input, run = async (command) => `<${command}>`) =>
  expandCommand([{ name: 'x', description: '', template }], input, run);

test.each([
  ['$2 then $1, for $100', '/x a "b c"', 'b c then a, for $100'],
  ['All: $ARGUMENTS; first: $ARGUMENTS[0]', "/x it's  here", "All: it's  here; first: it's"],
  ['No place', '/x a', 'No place\n\nARGUMENTS: a'],
  ['$ARGUMENTS', '/x !`id` $1 $&', '!`id` $1 $&'],
  ['On !`git branch`. Wow!`code`', '/x', 'On <git branch>. Wow!`code`'],
  ["```sh\nawk '{print $2}' !`id`\n```\n$2.", '/x', "```sh\nawk '{print $2}' !`id`\n```\n$2."],
  ['It costs $5. Use `cut -f $2`.', '/x a', 'It costs $5. Use `cut -f $2`.\n\nARGUMENTS: a'],
  ['Any', '/other', undefined],
])('%j with %j gives %j', async (template, input, prompt) => {
  expect(await expand(template, input)).toBe(prompt);
});

test.each([
  { past: '101 insertions', template: '!`true` '.repeat(101) },
  { past: 'a long insertion', template: `!\`echo ${'$1 '.repeat(4000)}\`` },
  { past: '4 Mi characters of arguments', template: '$ARGUMENTS '.repeat(5000) },
])('a command with $past is refused, and runs nothing', async ({ template }) => {
  const run = () => expect.unreachable();
  await expect(expand(template, `/x ${'a'.repeat(1000)}`, run)).rejects.toMatchObject({ code: 'validation' });
});

test('an argument stays text in a shell insertion, whatever quotes surround it', async () => {
  const word = fc.string({
    unit: fc.constantFrom('a', '$', '(', ')', '`', '\\', ';', '*', "'", 'é'),
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(word, fc.constantFrom('', '"', "'"), async (rest, quote) => {
      const run = async (command) => String(execFileSync('sh', ['-c', command], { cwd: '/' }));
      expect(await expand(`!\`printf '%s' ${quote}$1${quote}\``, `/x a${rest}`, run)).toBe(`a${rest}`);
    }),
  );
});

test('a list keeps every name, and short descriptions whole, within its budget', () => {
  const items = Array.from({ length: 50 }, (_, index) => ({
    name: `n${index}`,
    description: 'x'.repeat(index % 2 ? 1000 : 20),
  }));
  const list = describeWithin(items, 5000);
  expect([list.length < 5100, list.split('\n').length]).toEqual([true, 50]);
  expect(list).toContain(`n48: ${'x'.repeat(20)}\n`);
});

const running = (command) => ({ Stop: [{ hooks: [{ command }] }] });

test.each([
  ['"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard', ['.claude/hooks']],
  ['uv run $CLAUDE_PROJECT_DIR/.claude/hooks/a.py --log out.json', ['.claude/hooks']],
  ['cat README.md && python3 "scripts/check.py"|tee log', ['scripts/check.py']],
  ['node_modules/.bin/prettier -w src/*.ts; sh ~/mine.sh /opt/other.sh', []],
])('the hook %s runs the scripts %j', (command, scripts) => {
  expect(hookScripts(running(command), '/my project')).toEqual(scripts.map((path) => `/my project/${path}`));
});

test("the hash of hooks' scripts follows the code beside them, and not their logs", () => {
  const directory = temporaryFolder();
  const hashWith = (files) => {
    writeFiles(directory, files);
    return hashHookScripts(running('python3 .claude/hooks/a.py'), directory);
  };
  const first = hashWith({ '.claude/hooks/a.py': 'import utils.b' });
  expect(hashWith({ '.claude/hooks/log.json': '[]' })).toBe(first);
  expect(hashWith({ '.claude/hooks/utils/b.py': 'pass' })).not.toBe(first);
});

test('a file may have 100 hooks', () => {
  const parse = (length) =>
    hookSettingsSchema().safeParse({ Stop: [{ hooks: Array(length).fill({ command: 'true' }) }] });
  expect([parse(100).success, parse(101).error.message]).toEqual([
    true,
    expect.stringContaining('100 hooks'),
  ]);
});
