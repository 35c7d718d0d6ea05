import { SandboxError } from '@kerf/schema';
import { FILE_MAX_BYTES, readMany } from '../../files/read-file.ts';
import { asBuffer } from '../../secrets/redact-bytes.ts';
import type { Workspace } from '../../workspace.ts';
import { fromRaw } from '../raw-names.ts';
import { runInTime } from '../run-in-time.ts';
import type { Query } from './engines.ts';
import { printEscaped } from './pattern/print.ts';
import type { Sink } from './run-engine.ts';

const FILES_AT_ONCE = 16;
const BINARY_SAMPLE_BYTES = 8000;
const FILE_TIME_LIMIT_MS = 5000;

/** Searches files, given by raw name, in this process: a simulated shell has no grep to rely on. */
export async function scanInProcess(
  workspace: Workspace,
  { pattern, context }: Query,
  { names, cwd, signal }: { names: readonly string[]; cwd?: string; signal?: AbortSignal },
  sink: Sink,
): Promise<void> {
  const expression = new RegExp(printEscaped(pattern));
  for (let start = 0; start < names.length; start += FILES_AT_ONCE) {
    signal?.throwIfAborted();
    const batch = names.slice(start, start + FILES_AT_ONCE);
    const paths = batch.map((name) => `${cwd ?? '.'}/${fromRaw(name)}`);
    const [stats, contents] = await Promise.all([
      Promise.all(paths.map((path) => workspace.stat(path, { followLinks: false }))),
      readMany(workspace, paths, { maxBytes: FILE_MAX_BYTES }),
    ]);
    for (const [index, path] of batch.entries()) {
      const bytes = contents[index];
      if (!bytes || stats[index]?.type !== 'file' || bytes.subarray(0, BINARY_SAMPLE_BYTES).includes(0))
        continue;
      const lines = asBuffer(bytes).toString('latin1').split('\n');
      if (lines.at(-1) === '') lines.pop();
      const matches = matchLines(expression, lines);
      for (const [at, text] of lines.entries()) {
        if (!matches.slice(Math.max(0, at - context), at + context + 1).includes(true)) continue;
        if (!sink({ path, line: at + 1, text, matches: matches[at] === true })) return;
      }
    }
  }
}

function matchLines(expression: RegExp, lines: readonly string[]): boolean[] {
  try {
    return runInTime(FILE_TIME_LIMIT_MS, () => lines.map((line) => expression.test(line)));
  } catch (cause) {
    throw new SandboxError('The pattern takes too long to match. Simplify it.', { cause });
  }
}
