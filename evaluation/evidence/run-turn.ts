import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { SessionEvent, Verification } from '@kerf/schema';
import { KERF_PATH, type Reply, startModelServer } from '@kerf/testing';
import { execa } from 'execa';
import { PATH } from './projects.ts';

export interface TurnResult {
  status: string;
  verification?: Verification;
  /** From the model's first answer to the end of the first check that failed. */
  firstFailureMs?: number;
  /** From that answer to the result of the checks, with the old code's run and the second try. */
  verdictMs: number;
  /** What the model was told last. */
  handedBack: string;
}

/** Runs `kerf run` with default settings. The model makes these calls, and then says that it is done, whatever it is told. */
export async function runTurn(cwd: string, calls: readonly Reply[], work: string): Promise<TurnResult> {
  await using server = await startModelServer((_, index) => calls[index] ?? 'Done.');
  const settings = join(work, 'no-settings');
  mkdirSync(settings, { recursive: true });
  const { stdout, stderr } = await execa(process.execPath, [KERF_PATH, 'run', '--json', 'Make the change.'], {
    cwd,
    // The home folder stays, as it holds the toolchains. Kerf's own settings and data are new.
    env: {
      PATH,
      HOME: homedir(),
      XDG_CONFIG_HOME: settings,
      KERF_DATA_DIR: join(work, 'data'),
      ...server.env,
    },
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
  });
  const lines = stdout.split('\n').map((line) => JSON.parse(line));
  const { status, verification, files } = lines.pop();
  const events: SessionEvent[] = lines;
  const refused = events.find((event) => event.type === 'tool.finished' && event.result.status !== 'ok');
  if (refused || !files?.length)
    throw new Error(`The change was not made: ${JSON.stringify(refused)} ${stderr}`);

  const verdict = events.findIndex(({ type }) => type === 'verification.finished');
  const answer = events.slice(0, verdict).findLastIndex(({ type }) => type === 'step.finished');
  const since = (event: SessionEvent | undefined): number => (event?.time ?? 0) - (events[answer]?.time ?? 0);
  const failure = events.find((event) => event.type === 'notice' && event.text.startsWith('Failed: '));
  return {
    status,
    verification,
    firstFailureMs: verification?.status === 'failed' ? since(failure ?? events[verdict]) : undefined,
    verdictMs: since(events[verdict]),
    handedBack: server.requests.at(-1)?.last ?? '',
  };
}
