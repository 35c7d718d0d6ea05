import { applyEvents, emptyState } from '@kerf/schema';
import { jsonLine } from '@kerf/schema/utils';
import { prepare } from '../settings/prepare.ts';
import { localTime, usageText } from '../terminal/figures.ts';
import { paintFor } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';
import { transcriptOf } from '../terminal/transcript.ts';
import { findSession, openStore } from './find-session.ts';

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
    info.modelID,
    localTime(info.updatedAt),
    usageText(usage),
  ];
  const lines = [
    paint('bold', oneLine(info.title)),
    paint('dim', oneLine(facts.filter(Boolean).join(' · '))),
    ...transcriptOf(state, process.stdout, flags),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
}
