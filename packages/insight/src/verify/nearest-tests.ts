import { posix } from 'node:path';
import { shellQuote } from '@kerf/sandbox/processes';
import { manifestOf } from '../commands/find-commands.ts';
import { PYTHON_TEST } from '../commands/manifests.ts';
import { kindOf } from '../files/languages.ts';
import { isBelow } from '../files/tree.ts';
import { type Files, objectOf, readJson } from '../modules/module-system.ts';
import type { PackageCommands } from '../project/answers.ts';

const MAX_NEAREST = 20;

/** Scripts that name no files of their own, and so run just those that are added. */
const TAKES_FILES = /^(vitest( run)?|jest|node --test)( --[\w-]+=\S+)*$/;

const TEST_FILES: Readonly<Record<string, RegExp>> = {
  'package.json': /\.(test|spec)\.[cm]?[jt]sx?$/,
  'pyproject.toml': PYTHON_TEST,
  'go.mod': /_test\.go$/,
};

/** A test command, and the files or folders that it is limited to, relative to its own folder. */
export interface Narrowing {
  runner: string;
  paths: readonly string[];
}

export function narrowedCommand({ runner, paths }: Narrowing): string {
  return [runner, ...paths.map((path) => (/^[\w./-]+$/.test(path) ? path : shellQuote(path)))].join(' ');
}

/** How to run only the first of `tests`, where the runner can, and they are not all that there is. */
export async function nearestTests(
  files: Files,
  entry: PackageCommands,
  tests: readonly string[],
): Promise<Narrowing | undefined> {
  const { source, directory, test = '' } = entry;
  const manifest = manifestOf(entry);
  const isTest = (path: string): boolean => TEST_FILES[manifest]?.test(path) === true;
  const nearest = tests.filter(isTest).slice(0, MAX_NEAREST);
  const all = files.tree.files.filter(
    (path) => isTest(path) && isBelow(directory, path) && kindOf(path) === 'test',
  );
  if (nearest.length === 0 || nearest.length === all.length) return undefined;

  const narrowing = (runner: string, paths: string[]): Narrowing => ({
    runner,
    paths: [...new Set(paths)].map((path) => `./${posix.relative(`/${directory}`, `/${path}`)}`),
  });
  if (manifest === 'go.mod') return narrowing('go test', nearest.map(posix.dirname));
  if (manifest === 'pyproject.toml') return narrowing(test, nearest);
  const script = objectOf((await readJson(files, source)).scripts).test;
  if (!TAKES_FILES.test(String(script))) return undefined;
  return narrowing(test.startsWith('npm ') ? `${test} --` : test, nearest);
}
