import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { shellQuote } from '@kerf/sandbox/processes';
import { cleanEnvironment, KERF_PATH, temporaryFolder } from '@kerf/testing';
import { expect, onTestFinished } from 'vitest';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;

/** Runs `kerf` on a real terminal, in a tmux server of the test's own. */
export function inTerminal(
  args: string[],
  options: { cwd: string; env: Record<string, string | undefined> },
) {
  const socket = join(temporaryFolder(), 's');
  const env = { ...cleanEnvironment(), ...options.env };
  const tmux = (words: string[], input?: string) =>
    spawnSync('tmux', ['-u', '-S', socket, '-f', '/dev/null', ...words], { env, input, encoding: 'utf8' })
      .stdout;
  const terminal = options.env.TERM ? `TERM=${options.env.TERM} ` : '';
  const command = `trap : INT; ${terminal}${[process.execPath, KERF_PATH, ...args].map(shellQuote).join(' ')}; echo "exit=$?"; cat`;
  tmux(['new-session', '-d', '-x', '100', '-y', '30', '-c', options.cwd, 'sh', '-c', command]);
  onTestFinished(() => void tmux(['kill-server']));

  const screen = (...flags: string[]) => tmux(['capture-pane', '-p', '-J', '-S', '-', ...flags]);
  return {
    screen,
    sees: (text: string | RegExp) =>
      expect.poll(() => screen(), { timeout: 40_000, interval: 50 }).toMatch(text),
    press: (...keys: string[]) => void tmux(['send-keys', ...keys]),
    send: (line: string) => void tmux(['send-keys', '-l', `${line}\r`]),
    paste(text: string, { marked = true } = {}) {
      tmux(['load-buffer', '-'], text);
      tmux(['paste-buffer', ...(marked ? ['-p'] : [])]);
    },
  };
}
