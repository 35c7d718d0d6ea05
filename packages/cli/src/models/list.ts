import { type ListedModel, listModels } from '@kerf/models';
import { providerOptions } from '@kerf/runtime/settings';
import { jsonLine } from '@kerf/schema/text';
import type { FolderFlags } from '../flags.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { paintFor } from '../terminal/paint.ts';
import { oneLine, tokensText } from '../terminal/printable.ts';

const HEADINGS = ['MODEL', 'WINDOW', 'OUTPUT', '$/M IN', '$/M OUT', 'ABILITIES'];

export async function list({
  all,
  json,
  ...flags
}: FolderFlags & { all?: boolean; json?: boolean }): Promise<void> {
  const models = await listModels({ ...providerOptions(prepare(flags)), all });
  if (json) process.stdout.write(jsonLine(models));
  else if (models.length > 0) process.stdout.write(`${modelTable(models)}\n`);
  else
    log.info(
      'No key is set, and no local server answers. Run kerf alone to set one up, or see kerf models --all.',
    );
}

function modelTable(models: readonly ListedModel[]): string {
  const paint = paintFor(process.stdout);
  const rows = [HEADINGS, ...models.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return lines.map((line, index) => (index === 0 ? paint('bold', line) : line)).join('\n');
}

function cellsOf({
  id,
  contextWindow,
  maxOutputTokens,
  prices,
  abilities,
  available,
}: ListedModel): string[] {
  const known = Object.entries(abilities).flatMap(([name, has]) => (has ? name : []));
  return [
    oneLine(id),
    ...[contextWindow, maxOutputTokens].map((count) => (count ? tokensText(count) : '-')),
    ...[prices?.input, prices?.output].map((price) =>
      price === undefined ? '-' : `${Number(price.toFixed(3))}`,
    ),
    [...known, ...(available ? [] : ['(not set up)'])].join(' '),
  ];
}
