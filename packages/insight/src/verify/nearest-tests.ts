import { posix } from 'node:path';
import { shellQuote } from '@kerf/sandbox/internal';
import { kindOf } from '../files/file-kind.ts';
import { isBelow } from '../files/tree.ts';
import type { Files } from '../modules/module-system.ts';
import { objectOf, readJson } from '../modules/read-json.ts';
import type { PackageCommands } from '../project/answers.ts';

const MAX_NEAREST = 20;

/** Scripts that name no files of their own, and so run just those that are added. */
const TAKES_FILES = /^(vitest( run)?|jest|node --test)( --[\w-]+=\S+)*$/;

const TEST_FILES: Readonly<Record<string, RegExp>> = {
  'package.json': /\.(test|spec)\.[cm]?[jt]sx?$/,
  'pyproject.toml': /(^|\/)test_[^/]*\.py$|_test\.py$/,
  'go.mod': /_test\.go$/,
};

/** The command that runs only the first of `tests`, where the runner can, and they are not all that there is. */
export async function nearestTests(
  files: Files,
  { source, directory, test }: PackageCommands,
  tests: readonly string[],
): Promise<string | undefined> {
  const manifest = posix.basename(source);
  const isTest = (path: string): boolean => TEST_FILES[manifest]?.test(path) === true;
  const nearest = tests.filter(isTest).slice(0, MAX_NEAREST);
  const all = files.tree.files.filter(
    (path) => isTest(path) && isBelow(directory, path) && kindOf(path) === 'test',
  );
  if (nearest.length === 0 || nearest.length === all.length) return undefined;

  const words = (paths: string[]): string =>
    [...new Set(paths)]
      .map((path) => `./${posix.relative(`/${directory}`, `/${path}`)}`)
      .map((word) => (/^[\w./-]+$/.test(word) ? word : shellQuote(word)))
      .join(' ');
  if (manifest === 'go.mod') return `go test ${words(nearest.map((path) => posix.dirname(path)))}`;
  if (manifest === 'pyproject.toml') return `${test} ${words(nearest)}`;
  const script = objectOf((await readJson(files, source)).scripts).test;
  if (!TAKES_FILES.test(String(script))) return undefined;
  return `${test}${test?.startsWith('npm ') ? ' --' : ''} ${words(nearest)}`;
}
