import { writeFile } from 'node:fs/promises';
import { applyEvents, ConfigError, emptyState, type SessionInfo } from '@kerf/schema';
import { jsonLine } from '@kerf/schema/text';
import stringWidth from 'string-width';
import { reportFailure } from '../exit.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { paintFor } from '../terminal/paint.ts';
import { counted, localTime, oneLine, usageText } from '../terminal/printable.ts';
import { findSession, openStore, sessionsOf } from './find-session.ts';

export async function listSessions({ dir, json }: { dir?: string; json?: boolean }): Promise<void> {
  const settings = prepare({ dir });
  const store = await openStore(settings);
  const sessions = await (dir === undefined ? store.list() : sessionsOf(store, settings.directory));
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

export async function showSession(id: string, flags: { json?: boolean; reasoning?: boolean }): Promise<void> {
  const store = await openStore(prepare({}));
  const state = applyEvents(emptyState(), await store.events((await findSession(store, id)).id));
  if (flags.json) return void process.stdout.write(jsonLine(state));
  const paint = paintFor(process.stdout);
  const { info, usage } = state;
  const facts = [
    info.id,
    info.directory,
    info.agent,
    info.model ?? info.modelID,
    localTime(info.updatedAt),
    usageText(usage),
  ];
  const lines = [
    paint('bold', oneLine(info.title)),
    paint('dim', oneLine(facts.filter(Boolean).join(' · '))),
    ...(await import('../terminal/transcript.ts')).transcriptOf(state, process.stdout, flags),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
}

export async function forkSession(
  id: string,
  { turns, json }: { turns?: number; json?: boolean },
): Promise<void> {
  const store = await openStore(prepare({}));
  const fork = await store.fork((await findSession(store, id)).id, { turns });
  process.stdout.write(json ? jsonLine(fork) : `${fork.id}\n`);
  if (!json) log.info(`To carry it on: kerf --session ${fork.id}`);
}

export async function exportSession(
  id: string,
  { output, format }: { output?: string; format?: 'markdown' | 'html' },
): Promise<void> {
  const store = await openStore(prepare({}));
  const byName = /\.html?$/i.test(output ?? '') ? 'html' : undefined;
  const text = await store.export((await findSession(store, id)).id, format ?? byName);
  if (output === undefined) return void process.stdout.write(text);
  await writeFile(output, text, { flag: 'wx' }).catch((error: NodeJS.ErrnoException) => {
    throw new ConfigError(
      `${output} was not written: ${error.code === 'EEXIST' ? 'it exists already' : error.message}.`,
    );
  });
  log.info(`Wrote ${output}.`);
}

const DAY_MS = 24 * 60 * 60_000;

/** A session that can't be removed does not stop the others. */
export async function removeSessions(ids: readonly string[]): Promise<void> {
  const store = await openStore(prepare({}));
  for (const given of ids) {
    try {
      const { id } = await findSession(store, given);
      await store.remove(id);
      log.info(`Removed ${id}.`);
    } catch (error) {
      process.exitCode = reportFailure(error);
    }
  }
}

export async function pruneSessions({ olderThan }: { olderThan: number }): Promise<void> {
  const { freedBytes, sessions } = await (await openStore(prepare({}))).prune({
    olderThanMs: olderThan * DAY_MS,
  });
  const lost = sessions > 0 ? ` The turns of ${counted(sessions, 'session')} can no longer be undone.` : '';
  process.stdout.write(`Freed ${(freedBytes / 2 ** 20).toFixed(1)} MiB.${lost}\n`);
}
