import { posix } from 'node:path';
import type { Ignore } from 'ignore';
import { readMany } from '../../files/read-file.ts';
import { decodeText } from '../../files/text.ts';
import type { Workspace } from '../../workspace.ts';
import { foldersAbove } from '../raw-names.ts';

export const IGNORE_FILE_MAX_BYTES: number = 1024 * 1024;

/** Reads `.gitignore` files, and gives the test that git would make of them. Paths are relative to `top`. */
export async function readIgnoreRules(
  workspace: Workspace,
  top: string,
  ignoreFiles: readonly string[],
): Promise<(path: string) => boolean> {
  const paths = ignoreFiles.map((path) => posix.join(top, path));
  const contents = await readMany(workspace, paths, { maxBytes: IGNORE_FILE_MAX_BYTES });
  if (contents.every((bytes) => !bytes)) return () => false;

  const { default: ignore } = await import('ignore');
  const rules: Ignore = ignore({ ignorecase: false, allowRelativePaths: true });
  const texts = ignoreFiles.map((path, index) => ({
    folder: path.slice(0, -'.gitignore'.length),
    text: decodeText(contents[index] ?? new Uint8Array())?.text ?? '',
  }));
  // The last rule that matches wins, and an inner file wins over an outer one.
  for (const { folder, text } of texts.sort(
    (a, b) => foldersAbove(a.folder).length - foldersAbove(b.folder).length,
  )) {
    rules.add(text.split(/\r?\n/).map((line) => fromTop(folder, line)));
  }
  return (path) => rules.ignores(path);
}

/** A line of the ignore file in `folder`, as the one at the top would have to say it. */
function fromTop(folder: string, line: string): string {
  const rule = parseIgnoreLine(line);
  if (folder === '' || !rule) return line;
  const start = folder.replace(/[\\*?[\]]/g, '\\$&');
  return `${rule.negation}/${start}${rule.anchored ? '' : '**/'}${rule.pattern}`;
}

export interface IgnoreLine {
  /** `!` or nothing. */
  negation: string;
  /** An anchored one is given without its leading slash. */
  pattern: string;
  /** Whether it matches from its file's folder, and not at any depth. */
  anchored: boolean;
}

/** A line of a `.gitignore`. `undefined` for a blank line or a comment. */
export function parseIgnoreLine(line: string): IgnoreLine | undefined {
  const [, negation = '', pattern = ''] = /^(!?)(.*)$/s.exec(line) ?? [];
  if (pattern.trim() === '' || line.startsWith('#')) return undefined;
  const anchored = pattern.trimEnd().slice(0, -1).includes('/');
  return { negation, pattern: anchored ? pattern.replace(/^\//, '') : pattern, anchored };
}
