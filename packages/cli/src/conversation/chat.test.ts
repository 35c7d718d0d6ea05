import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, writeFiles } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { bash, edit, NO_MODEL, noLocalServers, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

const ASK_FOR_EDITS = JSON.stringify({ permissions: [{ action: 'edit', resource: '*', effect: 'ask' }] });
const waitFor = (file) => `until [ -e ${file} ]; do sleep 0.05; done`;

describe.skipIf(!hasTmux)('on a terminal (needs tmux)', () => {
  test('a task is approved with its diff, shown, undone and recalled, with no colour', async () => {
    const script = [
      edit('a.txt', 'one', 'too'),
      edit('a.txt', 'one', 'two'),
      { text: '**Changed** \x1b[2J\x1b]0;title\x07 it.\n\n- a\n- b', chunkDelayMs: 20 },
    ];
    const context = await setUp(script, { 'a.txt': 'zero\none\n', '.kerf/settings.json': ASK_FOR_EDITS });
    const env = { ...context.env, NO_COLOR: '1' };
    const { sees, send, press, confirm, screen, fact } = inTerminal([], { ...context, env });

    await sees(/^>/m);
    send('change it');
    await sees(/Allow this\?[\s\S]*2 \+ too/);
    press('Down', 'Down');
    await confirm();
    await sees('Type below');
    send('mind the spelling');
    await sees(/Allow this\?[\s\S]*2 \+ two/);
    expect(context.server.requests[1]?.last).toContain('mind the spelling');
    expect(fact('window_bell_flag')).toBe('1');
    send('y');
    await sees('✓ Edit a.txt · +1 -1\n  1   zero\n  2 - one\n  2 + two\n');
    await sees(/Changed ␛\[2J␛\]0;title␇ it\.\n\n• a\n• b\n[\s\S]*■ Done.*\n {2}M a\.txt/);
    expect(context.read('a.txt')).toBe('zero\ntwo\n');

    send('/diff');
    await sees(/> \/diff\s+a\.txt\n.*zero\n.*- one\n.*\+ two/);
    send('/undo');
    await sees('restored a.txt');
    expect(context.read('a.txt')).toBe('zero\none\n');
    send('/help');
    await sees(/\/compact[\s\S]*Ctrl-R/);
    press('Up', 'Up', 'Up', 'Up');
    await sees(/─\n> change it\n─/);
    expect(screen('-e')).not.toContain('\x1b');
    press('C-c', 'C-d');
    await sees(/kerf --session \w+\nexit=0/);
  });

  test('an approval that comes in mid-sentence takes none of its keys', async () => {
    const context = await setUp([bash(waitFor('go')), bash('rm -rf old'), 'Removed.'], { 'old/a': '' });
    const { sees, send, type, press, confirm } = inTerminal([], context);
    await sees(/^>/m);
    send('clean up');
    await sees('○ Run');
    type('and s');
    await sees('> and s');
    writeFiles(context.cwd, { go: '' });
    await sees(/\$ rm -rf old\n.* in \/[\s\S]*Tab comes here/);
    type('ay yes\r\r');
    await sees(/↳ and say yes/);
    type('a');
    await sees(/Allow this[\s\S]*^> a$/m);
    expect(existsSync(join(context.cwd, 'old'))).toBe(true);

    press('Tab');
    await sees('→ Yes, once');
    await confirm();
    await sees(/Removed\.[\s\S]*^> a$/m);
    expect([existsSync(join(context.cwd, 'old')), context.server.requests[2]?.last]).toEqual([
      false,
      'and say yes',
    ]);
  });

  test('messages that wait can be taken back, and an interrupt keeps them and the output', async () => {
    const context = await setUp([bash(`echo wait""ing; ${waitFor('go')}`), bash('echo he""re; sleep 300')]);
    const { sees, send, press } = inTerminal([], context);
    const { requests } = context.server;
    await sees(/^>/m);
    send('go');
    await sees('│ waiting');
    send('be brief');
    await sees('↳ be brief');
    press('Up');
    await sees(/^(?![\s\S]*↳)[\s\S]*^> be brief/m);
    send('er');
    await sees('↳ be briefer');
    writeFiles(context.cwd, { go: '' });
    await sees('│ here');
    expect(
      requests[1]?.messages.filter(({ text }) => text.startsWith('be brief')).map(({ text }) => text),
    ).toEqual(['be briefer']);

    send('then deploy');
    await sees('↳ then deploy');
    send('and tag it');
    await sees('↳ and tag it');
    press('Escape');
    await sees(/interrupted\n {2}│ here\s+■ Interrupted[\s\S]*^> then deploy\n {2}and tag it/m);
    expect(requests).toHaveLength(2);
    press('C-c', 'C-c');
    await sees('again to leave');
    press('C-c');
    await sees('exit=0');
  });

  test('a plan is built by choice, then rewound, exported and resumed from the list', async () => {
    const context = await setUp(['Change `a.txt`.', edit('a.txt', 'one', 'two'), 'Built.'], {
      'a.txt': 'one\n',
    });
    const { sees, send, press, confirm, tmux } = inTerminal([], context);
    await sees(/^>/m);
    press('BTab');
    await sees('plan · openai');
    send('think about kiwis');
    await sees(/Build this plan\?\n.*a\.txt/);
    await confirm();
    await sees(/■ Done.*\n {2}M a\.txt[\s\S]*build · openai/);
    send('/copy');
    await expect.poll(() => tmux(['show-buffer'])).toBe('Built.');
    send('/export');
    await sees(/Saved .*\.md/);
    send('/export');
    await sees(/Saved .*-2\.md/);

    send('/rewind');
    await sees('Type to search');
    send('kiwis');
    await sees(/→ .*(both|and the files)/i);
    press('Enter');
    await sees(/─\n> think about kiwis\n─/);
    expect(context.read('a.txt')).toBe('one\n');
    press('C-c');
    send('/redo');
    await sees(/conversation now[\s\S]*conversation now[\s\S]*Built\./);
    send('/exit');
    await sees('exit=0');

    const again = inTerminal(['--resume'], context);
    await again.sees(/→ think about kiwis/);
    again.press('Enter');
    await again.sees('Built.');
    again.send('/clear');
    await again.sees('This is a new session');
    again.press('C-d');
    await again.sees('exit=0');
    expect(readdirSync(join(context.env.KERF_DATA_DIR, 'sessions'))).toHaveLength(1);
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
    await sees(/^>[\s\S]*llamacpp\/scripted/m);
    send('look at @a.txt');
    await sees(/Attached a.txt[\s\S]*Done/);
    send('/model groq/m');
    await sees('GROQ_API_KEY is not set');
    send('/model anthropic/claude-test');
    await sees('from the next turn');
    send('/model');
    await sees(/→ anthropic\/claude-test +✓[\s\S]* {2}llamacpp\/scripted/);
    press('Enter');
    await sees(/build · anthropic\/claude-test/);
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
    const { sees, send, press, screen } = inTerminal([], {
      ...context,
      env: { ...context.env, TERM: 'dumb' },
    });
    await sees(/^>/m);
    send('go');
    await sees('Allow?');
    send('n');
    await sees(/Not read\.[\s\S]*Done.*\s+>\s*$/);
    send('/agent');
    await sees(/2\. plan[\s\S]*Its number/);
    send('2');
    await sees(/plan>\s*$/);
    expect(screen('-e')).not.toContain('\x1b');
    press('C-d');
    await sees('exit=0');
  });
});
