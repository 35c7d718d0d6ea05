import { basename } from 'node:path';
import { callTool, writeFiles } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { bash, edit, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index));

describe.skipIf(!hasTmux)('the screen (needs tmux)', () => {
  test('a reply streams through a resize, with each line once, and the scrollback stays', async () => {
    const prose = numbered(25, (n) => `Paragraph p${n}. ${'word '.repeat(14)}${n === 2 ? 'HERE' : ''}`).join(
      '\n\n',
    );
    const code = numbered(50, (n) => `const c${n} = ${n};`).join('\n');
    const resized = Promise.withResolvers();
    const context = await setUp([
      {
        text: `${prose}\n\n\`\`\`js\n${code}\n\`\`\`\n\nThe end.`,
        chunkDelayMs: 4,
        // No program can erase a frame that is on its way as the size first changes, so none is.
        pause: { after: 'HERE', until: resized.promise },
      },
    ]);
    const { sees, send, type, screen, tmux } = inTerminal([], context);
    await sees(/^>/m);
    send('go');
    type('next');
    await sees(/HERE[\s\S]*Writing[\s\S]*> next/);
    tmux(['resize-window', '-x', '70', '-y', '24']);
    await sees(/^─{70}\n> next\n─{70}\n/m);
    tmux(['resize-window', '-x', '40']);
    await sees(/^─{40}\n> next\n─{40}\n/m);
    resized.resolve();
    await sees(/The end\.[\s\S]*Done[\s\S]*^─{40}\n> next\n─{40}\n/m);

    const shown = screen();
    // The project's folder is shown too, and its random name may begin with a p and a digit.
    expect(shown.replaceAll(basename(context.cwd), '').match(/\bp\d+/g)).toEqual(
      numbered(25, (n) => `p${n}`),
    );
    expect(shown).toContain(code.replace(/^/gm, '  '));
    expect(shown.match(/before kerf|Writing|context|^─+$/gm)).toHaveLength(4);
  });

  test('at 40 columns, calls show their diffs, findings and failures, and expand', async () => {
    const files = {
      'cart.js': 'export function total(items) {\n  return items.length;\n}\n',
      'main.js': "import { total } from './cart.js';\ntotal([]);\n",
    };
    const todos = [
      { content: 'Rename', status: 'completed' },
      { content: 'Test', status: 'in_progress' },
    ];
    const context = await setUp(
      [
        {
          ...edit('cart.js', 'total(items)', 'sumOfAllTheItems(items)'),
          reasoning: 'First thought.\n\nAnd a last one.',
        },
        callTool('todowrite', { todos }),
        callTool('bash', { command: 'sleep 300', background: true }),
        bash('seq 101 130; until [ -e go ]; do sleep 0.05; done; exit 4'),
        'Stopped.',
      ],
      files,
    );
    const { sees, send, press, screen } = inTerminal(['--verify', 'off'], { ...context, columns: 40 });
    await sees(/^>/m);
    send('go');
    await sees(/│ 130\s+To do · 1 of 2 done\n {2}✓ Rename\n {2}● Test\s+● Job sleep 300[\s\S]*Running/);
    writeFiles(context.cwd, { go: '' });
    await sees(/exit 4\n {2}│ … 18 earlier lines\n {2}│ 119\n[\s\S]*■ Done[\s\S]*\d+% context/);
    expect(screen()).toMatch(
      / {2}1 \+ export function sumOfAllTheItems\(i\n {4}\+ tems\) \{\n[\s\S]* {2}! main\.js:1/,
    );
    expect(screen('-e')).toContain('\x1b[35mreturn');
    expect(
      screen()
        .split('\n')
        .slice(3)
        .filter((line) => line.length > 40),
    ).toEqual([]);

    press('C-o', 'Enter');
    await sees('│ 101\n');
    press('C-o');
    send('thought');
    await sees(/^ {2}And a last one\./m);
  });

  test('the terminal is left sound after Ctrl-Z and after a crash', async () => {
    const context = await setUp([], {
      'crash.cjs': "process.on('SIGUSR2', () => { throw new Error('Boom'); });",
    });
    const { sees, send, type, press, fact, kerf } = inTerminal([], { ...context, fromShell: true });
    const check = async (name) => {
      send(`echo ${name} $(stty -a | grep -o -- '-*icanon')`);
      await sees(`\n${name} icanon\n`);
      expect([fact('cursor_flag'), fact('wrap_flag')]).toEqual(['1', '1']);
    };
    await sees('shell$');
    send(`sh -c 'echo $$ >pid; exec "$@"' sh env NODE_OPTIONS=--require=./crash.cjs ${kerf}`);
    await sees(/^>/m);
    type('draft');
    press('C-z');
    await sees(/^(?![\s\S]*─)[\s\S]*Stopped/);
    await check('stopped');
    send('fg');
    await sees(/─\n> draft\n─/);
    type('ed');
    await sees('> drafted');

    process.kill(Number(context.read('pid')), 'SIGUSR2');
    await sees(/^(?![\s\S]*─)[\s\S]*Error: Boom[\s\S]*shell\$\s*$/);
    await check('crashed');
  });
});
