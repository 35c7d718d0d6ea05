import { hash } from 'node:crypto';
import type { Workspace } from '@kerf/sandbox';
import { shellQuote } from '@kerf/sandbox/processes';
import { type Definitions, definitionsSource, type KeptDefinitions } from './resident/definitions.ts';
import { type Exports, restoreState } from './resident/state.ts';

/** A shell reads its input a byte at a time, so more than this goes by a file. */
const INLINE_MAX_BYTES = 2048;

/** All that lasts from one command to the next. */
export interface ShellMemory {
  cwd: string;
  exports: Exports;
  definitions: KeptDefinitions;
}

/** Shell source that takes a new shell to this state, with a character for each byte. */
export async function setupFor(
  workspace: Workspace,
  { cwd, exports, definitions }: ShellMemory,
): Promise<string> {
  const setup = restoreState(cwd, exports);
  return definitions.size === 0 ? setup : `${setup}\n${await restoreDefinitions(workspace, definitions)}`;
}

async function restoreDefinitions(workspace: Workspace, definitions: Definitions): Promise<string> {
  const source = definitionsSource(definitions);
  if (source.length <= INLINE_MAX_BYTES) return source;
  const bytes = Buffer.from(source, 'latin1');
  const path = `${workspace.scratch}/definitions-${hash('sha256', bytes).slice(0, 32)}`;
  if (!(await workspace.stat(path))) await workspace.writeFile(path, bytes, { mode: 0o600 });
  return `. ${Buffer.from(shellQuote(path)).toString('latin1')}`;
}
