import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnvironment, KERF_PATH, writeFiles } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

test("bash completes commands, flags, their choices and sessions, and leaves a file's name to the shell", async () => {
  const { kerf, cwd, env } = await setUp(['Hello.']);
  await kerf(['run', 'Say $(hello)']);
  const [{ id }] = JSON.parse((await kerf(['sessions', '--json'])).stdout);
  writeFiles(env.HOME, { kerf: `#!/bin/sh\nexec "${process.execPath}" "${KERF_PATH}" "$@"\n` });
  chmodSync(join(env.HOME, 'kerf'), 0o755);
  const lines = [
    'se',
    'sessions f',
    '--cont',
    'run --dir . --eff',
    'run --effort m',
    'run --effort = m',
    'run --effort=m',
    "sessions show ''",
    "undo -s ''",
    "batch ''",
  ];
  const script = `eval "$(kerf completions bash)"
try() { COMP_WORDS=(kerf "$@") COMP_CWORD=$#; _kerf; echo "[\${COMPREPLY[*]}]"; }
${lines.map((line) => `try ${line}`).join('\n')}`;
  const { stdout } = await execa('bash', ['-c', script], {
    cwd,
    extendEnv: false,
    env: { ...env, PATH: `${env.HOME}:${cleanEnvironment().PATH}` },
  });
  expect(stdout.split('\n')).toEqual([
    '[sessions serve]',
    '[fork]',
    '[--continue]',
    '[--effort]',
    '[medium max]',
    '[medium max]',
    '[--effort=medium --effort=max]',
    `[${id}]`,
    `[${id}]`,
    '[]',
  ]);
});
