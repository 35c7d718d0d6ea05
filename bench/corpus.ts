import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';

const STORE = join(import.meta.dirname, '..', 'node_modules', '.pnpm');
const SOURCE = /\.[cm]?[jt]sx?$/;
/** Larger files are nearly all bundles. This brings the mean near 5 kB. */
const MAX_FILE_BYTES = 192 * 1024;

export interface Corpus extends Disposable {
  /** A git repository with everything committed, and packed as in a clone. */
  root: string;
  /** Relative to the root. */
  files: string[];
  bytes: number;
}

/**
 * A temporary repository of `count` real source files from the installed packages, in their own folders so
 * that their imports hold. When those run out, they are taken again under `copy-1`, `copy-2` and so on.
 */
export function makeCorpus(count: number): Corpus {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'corpus-')));
  const files: string[] = [];
  let bytes = 0;
  for (let copy = 0; files.length < count; copy++) {
    for (const { from, path, size } of installedSources()) {
      if (files.length === count) break;
      const file = `copy-${copy}/${path}`;
      mkdirSync(dirname(join(root, file)), { recursive: true });
      copyFileSync(from, join(root, file));
      files.push(file);
      bytes += size;
    }
    if (files.length === 0) throw new Error(`There are no packages in ${STORE}. Install them first.`);
  }
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const settings = [
    'user.name=Bench',
    'user.email=bench@example.com',
    'gc.auto=0',
    'core.looseCompression=0',
  ];
  for (const command of ['init --quiet', 'add --all', 'commit --quiet --message=Corpus', 'gc --quiet']) {
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...command.split(' ')], {
      cwd: root,
      env,
    });
  }
  return { root, files, bytes, [Symbol.dispose]: () => rmSync(root, { recursive: true, force: true }) };
}

function* installedSources(): Generator<{ from: string; path: string; size: number }> {
  for (const name of readdirSync(STORE).sort()) {
    if (name.includes('@')) yield* sourcesIn(join(STORE, name, 'node_modules'), name);
  }
}

function* sourcesIn(
  top: string,
  name: string,
  folder = top,
): Generator<{ from: string; path: string; size: number }> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const from = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) yield* sourcesIn(top, name, from);
    if (!entry.isFile() || !SOURCE.test(entry.name)) continue;
    const { size } = statSync(from);
    if (size <= MAX_FILE_BYTES) yield { from, path: `${name}/${relative(top, from)}`, size };
  }
}
