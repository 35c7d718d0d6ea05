import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

describe.skipIf(!hasTmux)('the editor (needs tmux)', () => {
  test('lines, wide characters, undo, history, $EDITOR and a paste of 5,000 lines', async () => {
    const context = await setUp(['One.', 'Two.']);
    const env = { ...context.env, VISUAL: undefined, EDITOR: 'sed -i s/three/edited/' };
    const { sees, type, press, paste, fact } = inTerminal([], { ...context, env });
    const { requests } = context.server;
    await sees(/^>/m);
    type('日本🙂x');
    press('Left', 'Left');
    await expect.poll(() => fact('cursor_x')).toBe('6');
    press('C-e', 'C-j');
    // Shift-Enter, as a terminal that can tell it from Enter sends it.
    type('two\x1b[13;2uthree gone');
    press('C-w');
    await sees('> 日本🙂x\n  two\n  three\n');
    press('C-_');
    await sees('three gone');
    press('C-g');
    await sees('edited gone');
    press('Enter');
    await sees(/One\.[\s\S]*Done/);
    expect(requests[0]?.messages.at(-1)?.text).toContain('日本🙂x\ntwo\nedited gone');

    press('C-r');
    type('edit');
    await sees('→ 日本🙂x two edited gone');
    press('Enter');
    await sees(/─\n> 日本🙂x\n/);
    press('C-c');
    const long = Array.from({ length: 5000 }, (_, index) => `line\t${index} $&`).join('\n');
    paste(long);
    await sees('[paste #1 +5000 lines]');
    paste('\nnot\nmarked', { marked: false });
    await sees('  not\n  marked');
    press('Enter');
    await sees(/… 4990 more lines\s+Two\./);
    expect(requests[1]?.last).toBe(`${long}\nnot\nmarked`);
  });

  test('what waits behind a command can be taken back, and an interrupt gives it back', async () => {
    const context = await setUp([]);
    const { sees, send, press } = inTerminal([], context);
    await sees(/^>/m);
    send('!sleep 60');
    await sees('○ sleep 60');
    send('first');
    await sees('↳ first');
    send('second');
    await sees('↳ second');
    press('Up');
    await sees(/↳ first\s+─+\n> second\n/);
    press('Escape');
    await sees(/✗ interrupted\s+─+\n> second\n {2}first\n/);
    expect(context.server.requests).toEqual([]);
  });

  test('@ and / complete, ! runs a command, and images are attached', async () => {
    const context = await setUp(['Seen.'], {
      'src/deep/shopping cart.txt': 'kiwi',
      'my shot.png': PNG,
      '.kerf/commands/review.md': '---\ndescription: Look it over\n---\nReview it.',
      'bin/wl-paste': '#!/bin/sh\ncat "my shot.png"',
    });
    const path = `${join(context.cwd, 'bin')}:${process.env.PATH}`;
    const env = { ...context.env, WAYLAND_DISPLAY: 'none', PATH: path };
    const { sees, send, type, press, paste } = inTerminal(['--trust'], { ...context, env });
    await sees(/^>/m);
    type('/rev');
    await sees(/→ \/review +Look it over/);
    press('C-c');
    send('!chmod +x bin/*; echo man""go; exit 3');
    await sees('│ mango\n  ✗ exit 3');
    expect(context.server.requests).toEqual([]);

    type('see @shcart');
    await sees('→ src/deep/shopping cart.txt');
    press('Tab', 'C-v');
    await sees('[image #1]');
    paste(join(context.cwd, 'my\\ shot.png'));
    await sees('> see @"src/deep/shopping cart.txt" [image #1] [image #2]');
    press('Enter');
    await sees('Seen.');
    const sent = JSON.stringify(context.server.requests[0]?.body);
    expect(sent).toMatch(/mango[\s\S]*kiwi/);
    expect(sent.match(/data:image\/png/g)).toHaveLength(2);
  });
});
