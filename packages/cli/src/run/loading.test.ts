import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { edit, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

const RECORD_LOADS = `require('node:module').registerHooks({
  load(url, context, next) {
    if (url.startsWith('file:')) require('node:fs').appendFileSync(process.env.LOADED, url + '\\n');
    return next(url, context);
  },
});`;
/** A word from each of the terminal library, the markdown parser and the highlighter. */
const MARKS = ['_pi:c', 'blockTokens', 'attr-value'];

test.skipIf(!hasTmux)(
  'kerf run loads none of the conversation, even on a terminal (needs tmux)',
  async () => {
    const context = await setUp([edit('a.js', '1', '2'), '**Done** it.'], {
      'a.js': '1;\n',
      'loads.cjs': RECORD_LOADS,
    });
    async function marksLoadedBy(args, shown) {
      const env = {
        ...context.env,
        NODE_OPTIONS: '--require=./loads.cjs',
        LOADED: `${context.env.HOME}/${args[0]}`,
      };
      await inTerminal(args, { ...context, env }).sees(shown);
      const urls = readFileSync(env.LOADED, 'utf8').trim().split('\n');
      const code = urls.map((url) => readFileSync(new URL(url), 'utf8')).join();
      return MARKS.filter((mark) => code.includes(mark));
    }
    expect(await marksLoadedBy(['run', 'go'], 'exit=0')).toEqual([]);
    expect(await marksLoadedBy(['chat', '--continue'], 'Done it.')).toEqual(MARKS);
  },
);
