import type { SessionInfo } from '@kerf/schema';
import { jsonLine } from '@kerf/schema/utils';
import stringWidth from 'string-width';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { localTime } from '../terminal/figures.ts';
import { paintFor } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';
import { openStore, sessionsIn } from './find-session.ts';

export async function listSessions({ dir, json }: { dir?: string; json?: boolean }): Promise<void> {
  const settings = prepare({ dir });
  const store = await openStore(settings);
  const sessions = await (dir === undefined ? store.list() : sessionsIn(store, settings.directory));
  if (json) process.stdout.write(jsonLine(sessions));
  else if (sessions.length === 0)
    log.info('There are no sessions yet. Start one with kerf, or kerf run "<task>".');
  else process.stdout.write(table(sessions));
}

function table(sessions: readonly SessionInfo[]): string {
  const paint = paintFor(process.stdout);
  const titled = sessions.map((info) => ({ ...info, title: oneLine(info.title, 60) || '(no input yet)' }));
  const width = titled.reduce((widest, { title }) => Math.max(widest, stringWidth(title)), 0);
  const rows = titled.map(({ id, title, updatedAt, directory }) => {
    const padded = title + ' '.repeat(width - stringWidth(title));
    return `${paint('cyan', id)}  ${padded}  ${paint('dim', `${localTime(updatedAt)}  ${oneLine(directory)}`)}\n`;
  });
  return rows.join('');
}
