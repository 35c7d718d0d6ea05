import type { Workspace } from '../../workspace.ts';
import { fromRaw } from '../raw-names.ts';
import { anyOf, literalPattern } from './pattern.ts';
import { engineOf } from './ripgrep.ts';
import { type Scope, scan } from './scan.ts';

/** The pattern is one argument, and Linux takes 128 KiB in one. */
const WORDS_AT_ONCE = 300;

/** The sorted paths of the text files that hold any of the words, also inside a longer word. */
export async function filesContaining(
  workspace: Workspace,
  words: readonly string[],
  scope: Scope = {},
): Promise<string[]> {
  const engine = await engineOf(workspace);
  const left = [...new Set(words)];
  const paths = new Set<string>();
  while (left.length > 0) {
    const pattern = anyOf(left.splice(0, WORDS_AT_ONCE).map(literalPattern));
    await scan(workspace, { engine, pattern, context: 0 }, scope, ({ path }) => !!paths.add(path));
  }
  return [...paths].map(fromRaw).sort();
}
