import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { shellQuote } from '@kerf/sandbox/processes';
import { cleanEnvironment, KERF_PATH, temporaryFolder } from '@kerf/testing';
import { expect, onTestFinished } from 'vitest';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;

/** Runs `kerf` on a real terminal, in a tmux server of the test's own. */
export function inTerminal(
  args: string[],
  options: { cwd: string; env: Record<string, string | undefined>; columns?: number; fromShell?: boolean },
) {
  const socket = join(temporaryFolder(), 's');
  const env = { ...cleanEnvironment(), ...options.env };
  const tmux = (words: string[], input?: string) =>
    spawnSync('tmux', ['-u', '-S', socket, '-f', '/dev/null', ...words], { env, input, encoding: 'utf8' })
      .stdout;
  const terminal = options.env.TERM ? `TERM=${options.env.TERM} ` : '';
  const kerf = `${terminal}${[process.execPath, KERF_PATH, ...args].map(shellQuote).join(' ')}`;
  const command = options.fromShell
    ? ['env', 'PS1=shell$ ', 'sh', '-i']
    : ['sh', '-c', `trap : INT; echo before kerf; ${kerf}; echo "exit=$?"; cat`];
  const size = ['-x', `${options.columns ?? 100}`, '-y', '30'];
  tmux([
    'set',
    '-s',
    'set-clipboard',
    'on',
    ';',
    'new-session',
    '-d',
    ...size,
    '-c',
    options.cwd,
    ...command,
  ]);
  onTestFinished(() => void tmux(['kill-server']));

  const screen = (...flags: string[]) =>
    tmux(['capture-pane', '-p', '-J', '-S', '-', ...flags]).replace(/ +$/gm, '');
  const press = (...keys: string[]) => void tmux(['send-keys', ...keys]);
  return {
    screen,
    tmux,
    /** The command line, for a test that starts it from the shell. */
    kerf,
    /** One of tmux's facts about the terminal, such as `cursor_x`. */
    fact: (name: string) => tmux(['display', '-p', `#{${name}}`]).trim(),
    type: (text: string) => void tmux(['send-keys', '-l', text]),
    sees: (text: string | RegExp) =>
      expect.poll(() => screen(), { timeout: 40_000, interval: 50 }).toMatch(text),
    press,
    /** Presses Enter on a question, once it has been there long enough to take it. */
    async confirm() {
      await sleep(700);
      press('Enter');
    },
    send: (line: string) => void tmux(['send-keys', '-l', `${line}\r`]),
    paste(text: string, { marked = true } = {}) {
      tmux(['load-buffer', '-'], text);
      tmux(['paste-buffer', ...(marked ? ['-p'] : [])]);
    },
  };
}
