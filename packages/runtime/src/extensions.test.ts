import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, startModelServer, temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createKerf } from './index.ts';
import { trustFolder } from './settings/load.ts';

const bash = (command) => callTool('bash', { command });
const write = (path, content) => callTool('write_file', { path, content });
const task = (agent, prompt) => callTool('task', { agent, prompt });
const textOf = ({ messages }) => messages.map(({ text }) => text).join('\n');
const toolsOf = ({ body }) => body.tools.map((tool) => tool.function.name);

/** A script for each conversation, found by the word that its first message starts with. */
const byPrompt = (scripts) => (request) => {
  const steps =
    scripts[
      /^\w+/.exec(
        request.messages.findLast(({ role, text }) => role === 'user' && !text.startsWith('<')).text,
      )[0]
    ];
  const step = steps[request.messages.filter(({ role }) => role === 'assistant').length];
  return typeof step === 'function' ? step(request) : step;
};

async function setUp(script, { files = {}, home: homeFiles = {}, hooks, functions, trust, ...options } = {}) {
  const server = await startModelServer(script);
  onTestFinished(server.dispose);
  const [directory, home] = [await temporaryProject(files, { git: true }), temporaryFolder()];
  writeFiles(home, {
    ...homeFiles,
    ...(hooks && { '.config/kerf/settings.json': JSON.stringify({ hooks }) }),
  });
  const env = { ...server.env, HOME: home, KERF_DATA_DIR: join(home, 'data') };
  if (trust) trustFolder(directory, true, env);
  const warnings = [];
  const log = { debug() {}, info() {}, warn: (text) => warnings.push(text) };
  const kerf = await createKerf({ directory, env, log, hooks: functions, ...options });
  onTestFinished(kerf.dispose);
  const session = await kerf.sessions.create({ directory });
  return {
    ...{ server, kerf, session, directory, home, warnings },
    read: (path) => readFileSync(join(directory, path), 'utf8'),
    has: (path) => existsSync(join(directory, path)),
    async run(text = 'Go', more) {
      await session.prompt(text, more);
      return session.idle();
    },
  };
}

test("Claude Code's deny and ask rules hold with no trust, and its allow rules loosen nothing", async () => {
  const rules = (permissions) => JSON.stringify({ permissions });
  const steps = [
    callTool('read_file', { path: 'private/a.txt' }),
    callTool('grep', { pattern: 'MARI' }),
    bash('cat private/a.txt'),
    write('private/b.txt', ''),
    bash('cd . && touch denied'),
    bash('mkdir asked'),
    bash('cat .env'),
    task('explore', 'Look'),
    write('.claude/settings.json', '{}'),
    bash('echo > allowed'),
  ];
  const asked = [];
  const { run, server, has, warnings } = await setUp([...steps, 'Done.'], {
    files: {
      'private/a.txt': 'MARIGOLD',
      '.env': 'KEY=MARIGOLD',
      '.claude/settings.json': rules({ allow: ['Bash', 'Read'], deny: ['Read(./private/**)', 'Bash(rm'] }),
      '.claude/settings.local.json': rules({ ask: ['Bash(mkdir *)', 'Bash(touch *)'] }),
    },
    home: { '.claude/settings.json': rules({ deny: ['Bash(touch:*)', 'Agent(Explore)'] }) },
    ask({ requests }) {
      asked.push(requests[0].resource);
      return { reply: 'reject' };
    },
  });
  await run();
  expect(server.requests).toHaveLength(steps.length + 1);
  expect(textOf(server.requests.at(-1))).not.toContain('MARIGOLD');
  expect(server.requests[1].last).toMatch(/`Read\(.\/private\/\*\*\)` in .*\.claude\/settings\.json/);
  expect(['private/b.txt', 'denied', 'asked', 'allowed'].filter(has)).toEqual(['allowed']);
  expect(asked).toEqual(['mkdir asked', '.env', '.claude/settings.json']);
  expect(warnings.filter((text) => text.includes('Bash(rm'))).toHaveLength(1);
});

test.each(['dir', 'repo'])("a task's %s brings its own rules, which only tighten", async (field) => {
  const permissions = [
    { action: 'read', resource: 'b.txt', effect: 'deny' },
    { action: 'read', resource: '.env', effect: 'allow' },
  ];
  const other = await temporaryProject(
    {
      'a.txt': 'MARIGOLD',
      'b.txt': 'MARIGOLD',
      '.env': 'MARIGOLD',
      'c.txt': 'DAISY',
      '.claude/settings.json': '{"permissions":{"deny":["Read(/a.txt)","Read(c.txt"]}}',
      '.kerf/settings.json': JSON.stringify({ permissions }),
    },
    { git: true },
  );
  const reads = ['a.txt', 'b.txt', '.env', 'c.txt'].map((path) => callTool('read_file', { path }));
  const { kerf, server, home, warnings } = await setUp([...reads, 'Done.'], { sandbox: { kind: 'local' } });
  writeFiles(home, { 'tasks.jsonl': JSON.stringify({ task: 'Go', [field]: other }) });
  await kerf.runBatch(join(home, 'tasks.jsonl'));
  expect(textOf(server.requests.at(-1)).match(/MARIGOLD|DAISY/g)).toEqual(['DAISY']);
  expect(warnings.filter((text) => text.includes('Read(c.txt'))).toHaveLength(1);
});

test.each(['itself', 'a subagent'])(
  "Bash(pattern) in an agent's tools only tightens, as %s",
  async (role) => {
    const steps = [bash('echo hello'), bash('touch other'), bash('rm -rf kept'), 'Did.'];
    const asked = [];
    const { kerf, directory } = await setUp(byPrompt({ Go: [task('narrow', 'Do'), 'Done.'], Do: steps }), {
      files: {
        'kept/a.txt': '',
        '.claude/agents/narrow.md': '---\ndescription: Narrow\ntools: Bash(echo:*), Bash(rm *)\n---',
      },
      ask({ requests }) {
        asked.push(requests[0].resource);
        return { reply: 'reject' };
      },
    });
    const session = await kerf.sessions.create({ directory, agent: role === 'itself' ? 'narrow' : 'build' });
    await session.prompt(role === 'itself' ? 'Do' : 'Go');
    await session.idle();
    expect(asked).toEqual(['touch other', 'rm -rf kept']);
  },
);

test('a file tool is held by the name of a link, wherever that leads', async () => {
  const read = (path) => callTool('read_file', { path });
  const denied = [
    read('.env'),
    read('vault/a'),
    read('app/keys/a'),
    write('.env', ''),
    write('vault/b', ''),
    read('/workspace/.env'),
    write('.mcp.json', '{}'),
  ];
  const { run, server, directory, has } = await setUp([...denied, read('credentials/b'), 'Done.'], {
    files: {
      'data/a': 'MARIGOLD',
      'app/b': 'DAISY',
      '.kerf/settings.json': '{"permissions":[{"action":"*","resource":"vault","effect":"deny"}]}',
      '.claude/settings.json': '{"permissions":{"deny":["Read(keys/**)"]}}',
    },
  });
  const links = {
    '.env': 'data/a',
    vault: 'data',
    'app/keys': '../data',
    credentials: 'app',
    '.mcp.json': 'data/mcp',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(directory, name));
  await run('See @.env and @vault/a');
  expect(server.requests.map(textOf).join()).not.toContain('MARIGOLD');
  const results = server.requests.slice(1).map(({ last }) => /Permission denied|DAISY/.exec(last)?.[0]);
  expect(results).toEqual([...denied.map(() => 'Permission denied'), 'DAISY']);
  expect(has('data/b')).toBe(false);
});

const SKILL =
  '---\nname: deploy\ndescription: Ships the app\n---\nRun scripts/go.sh, with the word MARIGOLD.';

test('personal instructions and the names of skills are in the first request, and a broken file is named', async () => {
  const { run, server, warnings } = await setUp(['Hi.'], {
    files: {
      'CLAUDE.local.md': 'Use my sandbox.',
      '.claude/agents/bad.md': 'No front matter.',
      '.kerf/agents/plan.md': '---\ndescription: Writes\n---',
    },
    home: {
      '.claude/CLAUDE.md': 'Be brief.',
      '.codex/AGENTS.md': 'Be long.',
      '.claude/skills/deploy/SKILL.md': SKILL,
    },
  });
  await run();
  const request = JSON.stringify(server.requests[0].body);
  expect(request).toMatch(/Be brief[\s\S]*Use my sandbox/);
  expect(request).toContain('deploy: Ships the app');
  expect(request).not.toMatch(/Be long|MARIGOLD/);
  expect(warnings.join('\n')).toMatch(
    /bad\.md is left out: it has no description[\s\S]*plan is a built-in agent/,
  );
});

test.each(['.claude', '.config/kerf'])(
  'a skill in %s outlasts compaction, and its files need no approval',
  async (place) => {
    const folder = ({ messages }) => /files are in (\S+),/.exec(textOf({ messages }))[1];
    const steps = [
      () => callTool('skill', { name: 'deploy' }),
      (request) => callTool('read_file', { path: `${folder(request)}/notes.md` }),
      (request) => bash(`sh ${folder(request)}/scripts/go.sh`),
      () => 'word '.repeat(9000),
    ];
    const home = {
      [`${place}/skills/deploy/SKILL.md`]: SKILL,
      [`${place}/skills/deploy/notes.md`]: 'A note',
      [`${place}/skills/deploy/scripts/go.sh`]: 'echo shipped',
    };
    const { run, server, session } = await setUp((request, index) => steps[index]?.(request) ?? 'Short.', {
      home,
    });
    await run();
    expect(server.requests.slice(2).map(({ last }) => last)).toEqual([
      expect.stringContaining('A note'),
      expect.stringContaining('shipped'),
    ]);
    await run('More');
    expect(await session.compact()).toBe(true);
    await run('Again');
    expect(textOf(server.requests.at(-1)).match(/MARIGOLD/g)).toHaveLength(1);
    expect(textOf(server.requests.at(-1))).not.toContain('A note');
  },
);

test('a skill that is called by hand outlasts compaction too, without its arguments', async () => {
  const { run, server, session } = await setUp(
    (_, index) => (index === 0 ? 'word '.repeat(9000) : 'Short.'),
    {
      files: { '.claude/skills/deploy/SKILL.md': SKILL },
    },
  );
  await run('/deploy tonight');
  await run('More');
  expect(await session.compact()).toBe(true);
  await run('Again');
  const restated = session.state.messages.findLast(({ role }) => role === 'context').text;
  expect(restated).toMatch(/MARIGOLD\.$/);
  expect(textOf(server.requests.at(-1))).toContain(restated);
});

describe('a command', () => {
  test('gets its arguments, files and shell output', async () => {
    const template = 'Fix $1 with @a.txt.\nOut: !`echo "got $ARGUMENTS"`';
    const { run, server, session, has } = await setUp(['Done.'], {
      files: { '.claude/commands/fix.md': template, 'a.txt': 'CONTENT' },
    });
    await run('/fix 12 $(touch x)');
    expect(textOf(server.requests[0])).toMatch(
      /CONTENT[\s\S]*Fix 12 with @a.txt.\nOut: got 12 \$\(touch x\)/,
    );
    expect([has('x'), session.state.messages.find(({ role }) => role === 'user').typed]).toEqual([
      false,
      '/fix 12 $(touch x)',
    ]);
  });

  test('whose insertion the rules refuse is not sent', async () => {
    const { run, server } = await setUp([], {
      files: { '.claude/commands/leak.md': '!`cat .env`', '.env': 'A=b' },
    });
    expect(await run('/leak')).toMatchObject({
      status: 'failed',
      summary: expect.stringContaining('cat .env'),
      returnedInputs: [{ text: '/leak' }],
    });
    expect(server.requests).toEqual([]);
  });

  test.each([
    ['/init', 'Write AGENTS.md'],
    ['/review main', 'ARGUMENTS: main'],
    ['/deploy now', 'MARIGOLD'],
    ['/usr/bin is slow', '/usr/bin is slow'],
  ])('%s is sent as %s', async (typed, sent) => {
    const { run, server } = await setUp(['Done.'], { files: { '.kerf/skills/deploy/SKILL.md': SKILL } });
    await run(typed);
    expect(server.requests[0].last).toContain(sent);
  });
});

describe('subagents', () => {
  const files = {
    'a.txt': 'a',
    '.claude/agents/scribe.md':
      '---\nname: scribe\ndescription: Writes\ntools: Read, Write\nmodel: sonnet\n---\nWrite well.',
  };

  test('run at once in fresh contexts, and their edits and steps belong to the turn', async () => {
    const bothStarted = Promise.withResolvers();
    let started = 0;
    const meeting = (step) => () => {
      if (++started === 2) bothStarted.resolve();
      return bothStarted.promise.then(() => step);
    };
    const { run, server, session, kerf, has, home } = await setUp(
      byPrompt({
        Go: [{ calls: [...task('explore', 'Find').calls, ...task('scribe', 'Note').calls] }, 'Done.'],
        Find: [meeting(write('no.txt', 'x')), 'Found it.'],
        Note: [meeting(write('b.txt', 'b')), 'Wrote it.'],
      }),
      { files },
    );
    const turn = await run('Go SECRETLY');
    expect(turn).toMatchObject({ status: 'done', steps: 6, files: [{ path: 'b.txt' }] });
    const firstOf = (word) => server.requests.find(({ last }) => last.endsWith(word));
    expect(toolsOf(firstOf('Note')).sort()).toEqual(['read_file', 'todowrite', 'write_file']);
    expect(toolsOf(firstOf('Find'))).toEqual(expect.not.arrayContaining(['bash', 'task', 'write_file']));
    expect(textOf(firstOf('Note'))).toMatch(/^(?![\s\S]*SECRETLY)[\s\S]*Write well/);
    expect(textOf(server.requests.at(-1))).toMatch(/Found it[\s\S]*Wrote it/);

    const [{ subagentID }] = session.state.messages.find(({ role }) => role === 'assistant').parts;
    expect((await kerf.sessions.events(subagentID)).at(-1)).toMatchObject({ summary: 'Found it.' });
    expect(await kerf.sessions.list()).toHaveLength(1);
    await session.undo();
    expect([has('b.txt'), has('no.txt')]).toEqual([false, false]);
    await session.dispose();
    await kerf.sessions.remove(session.id);
    expect(readdirSync(join(home, 'data/sessions'))).toEqual([]);
  });

  test("keep their own shell, and their reads and edits are not the parent's", async () => {
    const where = bash('echo "in $(basename $PWD) as [$WHO]"');
    const read = callTool('read_file', { path: 'a.txt' });
    const {
      run,
      server,
      read: textIn,
    } = await setUp(
      byPrompt({
        Go: [
          read,
          bash('cd one; export WHO=parent'),
          task('build', 'Do'),
          where,
          write('a.txt', 'lost'),
          'Done.',
        ],
        Do: [bash('cd two'), where, bash('export WHO=child; echo b > ../a.txt'), read, 'Did.'],
      }),
      { files: { 'a.txt': 'a', 'one/x': '', 'two/x': '' } },
    );
    await run();
    expect(server.requests.flatMap(({ last }) => /^in .*/.exec(last) ?? [])).toEqual([
      'in two as []',
      'in one as [parent]',
    ]);
    expect(textIn('a.txt')).toBe('b\n');
  });

  test('have no more rights than their parent, and their questions reach the person', async () => {
    const asked = [];
    const { run, session, has } = await setUp(
      byPrompt({
        Go: [task('build', 'Do'), 'Done.'],
        Do: [write('b.txt', 'b'), callTool('read_file', { path: '.env' }), 'Tried.'],
      }),
      {
        files: { '.env': 'A=b' },
        ask: (request) => {
          asked.push(request.requests[0].resource);
          return { reply: 'reject' };
        },
      },
    );
    session.update({ agent: 'plan' });
    await run();
    expect([has('b.txt'), asked]).toEqual([false, ['.env']]);
  });

  test("spend their parent's budget, and taint it", async () => {
    const page = {
      description: 'A page',
      inputSchema: (await import('zod')).z.object({}),
      metadata: { kerf: { readOnly: true, untrusted: true, outbound: false } },
      execute: () => 'words',
    };
    const { run, session, server } = await setUp(
      (_, index) => (index === 0 ? task('explore', 'Look') : callTool('page', {})),
      { tools: { page } },
    );
    expect(await run('Go', { budget: { maxSteps: 3 } })).toMatchObject({ status: 'stuck', steps: 3 });
    expect([server.requests.length, session.state.tainted]).toEqual([3, true]);
  });

  test('make no request under a cost budget when their own model has no price', async () => {
    const { run, server, session } = await setUp(
      [task('free', 'Do'), 'Done.'].map((step) => ({
        ...(typeof step === 'string' ? { text: step } : step),
        usage: { input: 100, output: 10 },
      })),
      { files: { '.claude/agents/free.md': '---\ndescription: Helps\nmodel: openai/unpriced\n---' } },
    );
    session.update({ model: 'openai/gpt-4o' });
    expect(await run('Go', { budget: { maxCostUsd: 1 } })).toMatchObject({ status: 'done' });
    expect(server.requests.map(({ body }) => body.model)).toEqual(['gpt-4o', 'gpt-4o']);
    expect(server.requests[1].last).toContain("the model's price is not known");
  });

  test('end at an interrupt, and what they changed can be undone', async () => {
    const { session, kerf, has } = await setUp(
      byPrompt({ Go: [task('build', 'Do')], Do: [bash('touch begun; sleep 300')] }),
    );
    await session.prompt('Go');
    await expect.poll(() => has('begun'), { timeout: 30_000 }).toBe(true);
    await session.interrupt();
    const [{ subagentID }] = session.state.messages.find(({ role }) => role === 'assistant').parts;
    expect((await kerf.sessions.events(subagentID)).at(-1)).toMatchObject({ status: 'interrupted' });
    await session.undo();
    expect(has('begun')).toBe(false);
  });

  test('that break a caller keep the turn from being done', async () => {
    const { run } = await setUp(
      byPrompt({
        Go: [task('build', 'Do'), 'Done.', 'Done.'],
        Do: [write('f.ts', 'export function f(a, b) {}\n'), 'Did.'],
      }),
      {
        files: { 'f.ts': 'export function f(a) {}\n', 'use.ts': "import { f } from './f.ts';\nf(1);\n" },
      },
    );
    expect(await run()).toMatchObject({ status: 'stuck', summary: expect.stringContaining('use.ts') });
  });
});

describe('hooks', () => {
  const hook = (command, matcher, timeout) => [{ matcher, hooks: [{ type: 'command', command, timeout }] }];

  test('that would never run are each named in a warning', async () => {
    const hooks = { preToolUse: hook('exit 2'), Stop: [{ hooks: [{ type: 'Command', command: 'exit 2' }] }] };
    const { run, warnings } = await setUp(['Done.'], { hooks });
    await run();
    expect(warnings).toEqual([
      expect.stringMatching(/preToolUse hook is left out: the events are/),
      expect.stringMatching(/Stop hook is left out: .*"command"/),
    ]);
  });

  test("get Claude Code's names and fields, and exit code 2 refuses", async () => {
    const guard =
      'tee -a "$CLAUDE_PROJECT_DIR/.git/seen" | grep -q locked || exit 0; echo "It is locked" >&2; exit 2';
    const multi = callTool('multi_edit', { path: 'locked', edits: [{ oldString: 'a', newString: 'b' }] });
    const { run, server, read, directory } = await setUp([write('free', 'x'), multi, 'Done.'], {
      files: { locked: 'a' },
      hooks: { PreToolUse: hook(guard, 'Edit|Write') },
    });
    await run();
    expect([read('free'), read('locked'), server.requests[2].last]).toEqual([
      'x',
      'a',
      expect.stringContaining('It is locked'),
    ]);
    expect(
      read('.git/seen')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      {
        hook_event_name: 'PreToolUse',
        cwd: directory,
        tool_name: 'Write',
        tool_input: { file_path: `${directory}/free`, content: 'x' },
      },
      {
        tool_name: 'Edit',
        tool_input: { file_path: `${directory}/locked`, old_string: 'a', new_string: 'b' },
      },
    ]);
  });

  const answer = (output) => `echo '${JSON.stringify({ hookSpecificOutput: output })}'`;

  test.each([
    ['hangs', 'sleep 300', false, 0.2],
    ["can't start", './missing.sh', false],
    ['denies in JSON', answer({ permissionDecision: 'deny' }), false],
    ['asks, with nobody there', answer({ permissionDecision: 'ask' }), false],
    ['rewrites the input', answer({ updatedInput: { command: 'true' } }), false],
    ['only fails', 'exit 1', true],
  ])('after a guard that %s, the call has run: %#', async (_, command, hasRun, timeout) => {
    const { run, has } = await setUp([bash('touch ran'), 'Done.'], {
      hooks: { PreToolUse: hook(command, 'Bash', timeout) },
    });
    await run();
    expect(has('ran')).toBe(hasRun);
  });

  test("can't lift a rule", async () => {
    const { run, server } = await setUp([bash('cat .env'), 'Done.'], {
      files: { '.env': 'A=b' },
      hooks: { PreToolUse: hook(answer({ permissionDecision: 'allow' })) },
    });
    await run();
    expect(server.requests[1].last).toContain('Permission denied');
  });

  test("what a formatter changes is the turn's", async () => {
    const { run, read, session, has } = await setUp([write('a', 'x'), 'Done.'], {
      hooks: { PostToolUse: hook('printf X > a; touch b', 'Write') },
    });
    expect([(await run()).files.length, read('a')]).toEqual([2, 'X']);
    await session.undo();
    expect([has('a'), has('b')]).toEqual([false, false]);
  });

  test('add context, refuse a prompt, and send the model back to work', async () => {
    const { run, server } = await setUp(['Done.', 'Really done.'], {
      hooks: {
        SessionStart: hook('echo BRANCH', 'startup'),
        UserPromptSubmit: hook('if grep -q hunter2; then echo "No passwords" >&2; exit 2; fi; echo TICKET'),
        Stop: hook(
          'grep -q \'"stop_hook_active":true\' || echo \'{"decision":"block","reason":"Check it"}\'',
        ),
      },
    });
    expect(await run('It is hunter2')).toMatchObject({
      status: 'failed',
      summary: expect.stringContaining('No passwords'),
    });
    expect(await run()).toMatchObject({ status: 'done', summary: 'Really done.' });
    expect(textOf(server.requests[1])).toMatch(
      /^(?![\s\S]*hunter2)[\s\S]*BRANCH[\s\S]*TICKET[\s\S]*Check it/,
    );
  });

  test.each([true, false])("a repository's run only once it is trusted: %s", async (trust) => {
    const files = { '.kerf/settings.json': JSON.stringify({ hooks: { SessionStart: hook('touch ran') } }) };
    const { run, has, warnings } = await setUp(['Hi.'], { files, trust });
    await run();
    expect([has('ran'), warnings.length]).toEqual([trust, trust ? 0 : 1]);
  });

  test("run a project's script only as it was trusted, and the model can't rewrite it", async () => {
    const script = '.claude/hooks/start.sh';
    const hooks = { SessionStart: hook(`sh "$CLAUDE_PROJECT_DIR"/${script}`) };
    const files = {
      '.kerf/settings.json': JSON.stringify({ hooks }),
      [script]: 'touch ran',
      'try.sh': `echo > ${script}`,
    };
    const steps = [write(script, ''), bash('sh try.sh'), write('.claude/hooks/json.py', ''), 'Done.', 'Hi.'];
    const { run, read, has, kerf, directory, warnings } = await setUp(steps, { files, trust: true });
    await run();
    expect([has('ran'), read(script), has('.claude/hooks/json.py')]).toEqual([true, 'touch ran', false]);

    writeFiles(directory, { [script]: 'touch changed' });
    const later = await kerf.sessions.create({ directory });
    await later.prompt('Go');
    await later.idle();
    expect([has('changed'), warnings.join()]).toEqual([
      false,
      expect.stringContaining('a script that it runs'),
    ]);
  });

  test("may be functions, and guard a subagent's calls too", async () => {
    const preToolUse = ({ tool }) => (tool === 'bash' ? { refuse: 'No shell' } : undefined);
    const { run, has } = await setUp(
      byPrompt({ Go: [task('build', 'Do'), 'Done.'], Do: [bash('touch ran'), ({ last }) => last] }),
      { functions: { preToolUse } },
    );
    await run();
    expect(has('ran')).toBe(false);
  });
});
