import { expect, test } from 'vitest';
import { recordLoads } from '../test-support/record-loads.ts';
import { edit, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

/** A word from each of the terminal library, the markdown parser and the highlighter. */
const MARKS = ['_pi:c', 'blockTokens', 'attr-value'];

test.skipIf(!hasTmux)(
  'kerf run loads none of the conversation, even on a terminal (needs tmux)',
  async () => {
    const context = await setUp([edit('a.js', '1', '2'), '**Done** it.'], {
      'a.js': '1;\n',
    });
    async function marksLoadedBy(args, shown) {
      const loads = recordLoads();
      await inTerminal(args, { ...context, env: { ...context.env, ...loads.env } }).sees(shown);
      const code = loads.code();
      return MARKS.filter((mark) => code.includes(mark));
    }
    expect(await marksLoadedBy(['run', 'go'], 'exit=0')).toEqual([]);
    expect(await marksLoadedBy(['chat', '--continue'], 'Done it.')).toEqual(MARKS);
  },
);
