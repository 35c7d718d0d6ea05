import type { ExecOptions, Workspace } from '../../workspace.ts';
import { outputOf, splitNames } from '../git.ts';
import { namesInput } from '../raw-names.ts';

const KEEP_PRESENT = `for name; do
  [ -L "./$name" ] || { [ -f "./$name" ] && [ -r "./$name" ]; } || continue
  above=./$name
  while above=\${above%/*}; [ "$above" != . ]; do [ -L "$above" ] && continue 2; done
  printf '%s\\0' "$name"
done`;

/** Those of some raw names that are links or readable files now, and do not lie beyond a link. */
export async function presentFiles(
  workspace: Workspace,
  names: readonly string[],
  { cwd, signal }: ExecOptions,
): Promise<string[]> {
  if (names.length === 0) return [];
  const options = { cwd, signal, stdin: namesInput(names), encoding: 'latin1' } as const;
  const result = await workspace.exec(['xargs', '-0', 'sh', '-c', KEEP_PRESENT, 'sh'], options);
  return splitNames(outputOf('look at the files', result));
}
