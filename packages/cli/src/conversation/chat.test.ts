import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, writeFiles } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { bash, edit, NO_MODEL, noLocalServers, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

describe.skipIf(!hasTmux)('on a terminal (needs tmux)', () => {
  test('a task is approved with its diff, shown, undone and recalled', async () => {
    const permissions = [{ action: 'edit', resource: '*', effect: 'ask' }];
    const files = { 'a.txt': 'one\n', '.kerf/settings.json': JSON.stringify({ permissions }) };
    const script = [
      edit('a.txt', 'one', 'too'),
      edit('a.txt', 'one', 'two'),
      { text: '**Changed** \x1b[2J it.\n\n- a\n- b', chunkDelayMs: 20 },
    ];
    const context = await setUp(script, files);
    const { sees, send, press, screen } = inTerminal([], {
      ...context,
      env: { ...context.env, NO_COLOR: '1' },
    });

    await sees(/^>/m);
    send('change it');
    await sees(/│ \+too[\s\S]*Allow\?/);
    send('mind the spelling');
    await sees(/│ \+two[\s\S]*Allow\?/);
    expect(context.server.requests[1]?.last).toContain('mind the spelling');
    send('y');
    await sees('Changed ␛[2J it.\n\n• a\n• b\n\nNo checks found.\nDone');
    expect(context.read('a.txt')).toBe('two\n');

    send('/diff');
    await sees(/^-one\n\+two/m);
    send('/undo');
    await sees('restored a.txt');
    expect(context.read('a.txt')).toBe('one\n');
    send('/help');
    await sees('/compact');
    press('Up', 'Up', 'Up', 'Up');
    await sees(/> change it\s*$/);
    expect(screen('-e')).not.toContain('\x1b');
    press('C-c', 'C-d');
    await sees(/kerf --session \w+\nexit=0/);
  });

  test('a paste is one message, typing steers a turn, Ctrl-C interrupts it and again leaves', async () => {
    const context = await setUp([
      bash('echo waiting; until [ -e go ]; do sleep 0.05; done'),
      bash('sleep 60'),
    ]);
    const { sees, send, press, paste } = inTerminal([], context);
    const { requests } = context.server;

    await sees(/^>/m);
    paste('first\n\tsecond\n');
    await sees('[#1: 2 lines]');
    paste('third\nfourth', { marked: false });
    await sees('[#2: 2 lines]');
    press('Enter');
    await sees(/^ {2}waiting/m);
    expect(requests[0]?.messages.map(({ text }) => text).join()).toContain('first\n\tsecond\nthird\nfourth');

    send('and be brief');
    await sees('before its next step');
    writeFiles(context.cwd, { go: '' });
    await sees('○ Run sleep 60');
    expect(requests[1]?.last).toContain('and be brief');
    press('C-c');
    await sees(/Interrupted[\s\S]*again to leave/);
    press('C-c');
    await sees('exit=0');
  });

  test('Esc keeps the output so far, and puts waiting messages back in the line of input', async () => {
    const context = await setUp([bash('echo he""re; sleep 300'), 'Answered.']);
    const { sees, send, press } = inTerminal([], context);

    await sees(/^>/m);
    send('go');
    await sees(/^ {2}here/m);
    send('then deploy');
    await sees('before its next step');
    send('and tag it');
    await sees(/before its next step[\s\S]*before its next step/);
    press('Escape');
    await sees(/interrupted\n {2}here\nInterrupted[\s\S]*^> then deploy\n {2}and tag it/m);
    expect(context.server.requests).toHaveLength(1);
    press('Enter');
    await sees('Answered.');
    expect(context.server.requests[1]?.last).toBe('then deploy\nand tag it');
  });

  test('/compact summarises, and the next conversation recalls the session', async () => {
    const long = 'A long answer. '.repeat(3000);
    const context = await setUp(({ toolNames }, index) =>
      toolNames.length === 0 ? 'The summary.' : index === 0 ? long : 'Short.',
    );
    await context.kerf(['run', 'first']);
    await context.kerf(['run', '--continue', 'second']);
    const { sees, send } = inTerminal(['--continue'], context);
    await sees(/> second\s+Short\.[\s\S]*^>/m);
    send('/compact');
    await sees('was summarised');
  });

  test('with no model set, it helps to set one', async () => {
    const context = await setUp(['Hello.']);
    const { sees, send, press, screen } = inTerminal([], {
      ...context,
      env: { ...context.env, ...NO_MODEL, ...noLocalServers(context.server) },
    });
    await sees('Where does it run?');
    press('Down', 'Down', 'Enter');
    await sees('Its address');
    send(context.server.url);
    await sees('API key');
    send('sk-typed-0123456789');
    await sees('scripted');
    press('Enter');
    await sees(/^>/m);
    send('hi');
    await sees('Hello.');

    const file = /Saved in (.*)/.exec(screen())?.[1]?.trim() ?? '';
    expect(readFileSync(file, 'utf8')).toContain('KERF_MODEL=openai/scripted');
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(context.server.requests[0]?.headers.authorization).toBe('Bearer sk-typed-0123456789');
    expect(screen()).not.toContain('sk-typed');
  });

  test('the first run offers the keys and servers that it finds, and /model switches', async () => {
    const context = await setUp(['One.', 'Two.'], { 'a.txt': 'kiwi' });
    const { url } = context.server;
    const found = { ANTHROPIC_API_KEY: 'key', ANTHROPIC_BASE_URL: url, LLAMACPP_BASE_URL: url };
    const env = { ...context.env, ...NO_MODEL, ...noLocalServers(context.server), ...found };
    const { sees, send, press } = inTerminal([], { ...context, env });
    await sees(/Anthropic \(found ANTHROPIC_API_KEY\)\n.*llama.cpp \(found LLAMACPP_BASE_URL\)/);
    press('Down', 'Enter');
    await sees('scripted');
    press('Enter');
    await sees(/llamacpp\/scripted[\s\S]*^>/m);
    send('look at @a.txt');
    await sees(/Attached a.txt[\s\S]*Done/);
    send('/model groq/m');
    await sees('GROQ_API_KEY is not set');
    send('/model anthropic/claude-test');
    await sees('from the next turn');
    send('/model');
    await sees(/\* anthropic\/claude-test[\s\S]* {2}llamacpp\/scripted/);
    send('again');
    await sees('Two.');
    expect(context.server.requests.map(({ api }) => api)).toEqual(['openai-chat', 'anthropic']);
    expect(JSON.stringify(context.server.requests[1]?.body)).toContain('kiwi');
  });

  test('kerf run asks for trust and for approval', async () => {
    const context = await setUp([bash('rm -rf old'), 'Removed.'], {
      'old/a': '',
      '.env': 'OPENAI_TEMPERATURE=0.5',
    });
    const { sees, send, press } = inTerminal(['run', 'go'], context);
    await sees('Trust this folder?');
    press('y');
    await sees(/\$ rm -rf old[\s\S]*Allow\?/);
    send('a');
    await sees(/Removed\.[\s\S]*exit=0/);
    expect([existsSync(join(context.cwd, 'old')), context.server.requests[0]?.body.temperature]).toEqual([
      false,
      0.5,
    ]);
  });

  test('a terminal that cannot redraw still has a conversation', async () => {
    const context = await setUp([callTool('read_file', { path: '.env' }), 'Not read.'], { '.env': 'A=1' });
    const { sees, send, press } = inTerminal([], { ...context, env: { ...context.env, TERM: 'dumb' } });
    await sees(/^>/m);
    send('go');
    await sees('Allow?');
    send('n');
    await sees(/Not read\.[\s\S]*Done.*\s+>\s*$/);
    press('C-d');
    await sees('exit=0');
  });
});
