import { ValidationError } from '@kerf/schema';
import { isCode, kindOf } from '../files/languages.ts';
import { importGraph, reversed } from '../graph/import-graph.ts';
import type { ImportEdge } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { narrowing, symbolsOf } from './find-symbols.ts';

/** Fewer than usual for code, so that the budget holds. */
const BYTES_PER_TOKEN = 3;
const SYMBOLS_PER_FILE = 6;
const SIGNATURE_CHARS = 100;

export async function mapOf(
  view: View,
  { tokens = 1000, directory = '.' }: { tokens?: number; directory?: string },
): Promise<string> {
  if (!Number.isInteger(tokens) || tokens < 1)
    throw new ValidationError('tokens must be a whole number above 0.');
  const importers = reversed(await importGraph(view));
  const paths = directory === '.' ? (await view.tree()).files : (await narrowing(view, directory)).paths;
  const weight = (path: string): number =>
    (importers.get(path)?.length ?? 0) - (kindOf(path) === 'source' ? 0 : 1e6);
  const weights = new Map(paths.filter(isCode).map((path) => [path, weight(path)]));
  const ranked = [...weights].sort(([, a], [, b]) => b - a).map(([path]) => path);

  const lines: string[] = [];
  let left = tokens * BYTES_PER_TOKEN;
  const add = (line: string): boolean => {
    left -= Buffer.byteLength(line) + 1;
    return left >= 0 && lines.push(line) > 0;
  };
  add(`${paths.length} files, ${ranked.length} of them code. The most used first:`);
  for (const path of ranked) {
    const edges = importers.get(path) ?? [];
    if (!add(edges.length > 0 ? `${path} (used by ${edges.length})` : path)) break;
    for (const signature of await signaturesOf(view, path, edges)) add(`  ${signature}`);
  }
  return lines.join('\n');
}

async function signaturesOf(view: View, path: string, edges: readonly ImportEdge[]): Promise<string[]> {
  const [source] = await view.sources([path]);
  const uses = Map.groupBy(
    edges.flatMap(({ names }) => names),
    (name) => name,
  );
  const symbols = (source ? await symbolsOf(view, source) : [])
    .filter(({ declaration }) => !declaration?.parent)
    .map(({ definition }) => definition);
  const shown = symbols.some(({ exported }) => exported)
    ? symbols.filter(({ exported }) => exported)
    : symbols;
  const ranked = shown.sort((a, b) => (uses.get(b.name)?.length ?? 0) - (uses.get(a.name)?.length ?? 0));
  const signatures = ranked.map(({ signature }) =>
    signature
      .replace(/^export |\s*[{;:=]$/g, '')
      .slice(0, SIGNATURE_CHARS)
      .toWellFormed(),
  );
  return [...new Set(signatures)].filter(Boolean).slice(0, SYMBOLS_PER_FILE);
}
