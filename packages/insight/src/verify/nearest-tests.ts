import { posix } from 'node:path';
import { manifestOf, SAMPLES } from '../commands/find-commands.ts';
import { PYTHON_TEST } from '../commands/manifests.ts';
import { kindOf } from '../files/languages.ts';
import { isBelow, stemOf, type Tree } from '../files/tree.ts';
import { type Files, objectOf, readJson } from '../modules/module-system.ts';
import type { PackageCommands } from '../project/answers.ts';
import type { VerifiedChange } from './change.ts';
import type { Check } from './check.ts';

const MAX_NEAREST = 20;
/** Of the tests that are only known to mention a touched name, this many count as nearest. */
const MAX_BY_MENTION = 3;

/** Scripts that name no files of their own, and so run just those that are added. */
const TAKES_FILES =
  /^(vitest( run)?|jest|node --test)( --([\w-]+=\S+|run|ci|silent|verbose|globals|runInBand|passWithNoTests))*$/;

const TEST_FILES: Readonly<Record<string, RegExp>> = {
  'package.json': /\.(test|spec)\.[cm]?[jt]sx?$/,
  'pyproject.toml': PYTHON_TEST,
  'go.mod': /_test\.go$/,
};

export async function narrower(files: Files, entry: PackageCommands): Promise<Check['narrowTo']> {
  const { source, directory, test = '' } = entry;
  const manifest = manifestOf(entry);
  const withRunner =
    (runner: string): Check['narrowTo'] =>
    (tests) => {
      const paths =
        manifest === 'go.mod'
          ? tests.map((path) => (path.endsWith('.go') ? posix.dirname(path) : path))
          : tests;
      return {
        runner,
        paths: [...new Set(paths)].map((path) => `./${posix.relative(`/${directory}`, `/${path}`)}`),
      };
    };
  if (manifest === 'go.mod') return withRunner('go test');
  if (manifest === 'pyproject.toml') return withRunner(test);
  if (manifest !== 'package.json') return undefined;
  const script = objectOf((await readJson(files, source)).scripts).test;
  return TAKES_FILES.test(String(script))
    ? withRunner(test.startsWith('npm ') ? `${test} --` : test)
    : undefined;
}

/** The test files of a package that are most likely to fail after a change. None, when they are all that it has. */
export async function nearestTests(
  tree: Tree,
  entry: PackageCommands,
  change: VerifiedChange,
  isOwn: (path: string) => boolean,
): Promise<string[]> {
  const pattern = TEST_FILES[manifestOf(entry)];
  const all = tree.files.filter(
    (path) =>
      pattern?.test(path) && isBelow(entry.directory, path) && kindOf(path) === 'test' && !SAMPLES.test(path),
  );
  const own = new Set(all.filter(isOwn));
  if (own.size === 0 || all.length === 1) return [];
  const closest = await closestTests([...own], change);
  const reached = closest.length > 0 ? closest : (await change.reached()).filter((path) => own.has(path));
  const nearest = reached.slice(0, MAX_NEAREST);
  return nearest.length === all.length ? [] : nearest;
}

/** The changed tests, those named after a changed file or a touched name, and those that mention one most. */
async function closestTests(tests: readonly string[], change: VerifiedChange): Promise<string[]> {
  const changed = new Set(change.files);
  const testSubjects = new Set(tests.map(subjectOf));
  const testFolders = new Set(tests.map((path) => plain(posix.basename(posix.dirname(path)))));
  // Finding the touched names takes a parse and a search, which a file with tests of its own does not need.
  // A folder of its name holds more of them, as `request/host.test.js` does for `request.js`.
  const hasOwnTests = (path: string): boolean =>
    kindOf(path) !== 'source' || (testSubjects.has(subjectOf(path)) && !testFolders.has(subjectOf(path)));
  const touched = change.files.every(hasOwnTests) ? [] : await change.touched();
  const subjects = new Set([...change.files.map(subjectOf), ...touched.map(({ name }) => plain(name))]);
  const namesakes = tests.filter((path) => subjects.has(subjectOf(path)));
  const scores = new Map<string, number>();
  // A name that few files mention says more about each of them.
  for (const { mentions } of namesakes.length > 0 ? [] : touched)
    for (const [path, count] of mentions)
      scores.set(path, (scores.get(path) ?? 0) + Math.log1p(count) / mentions.size);
  const mentioning = tests
    .filter((path) => scores.has(path))
    .sort((a, b) => (scores.get(b) as number) - (scores.get(a) as number));
  return [
    ...new Set([
      ...tests.filter((path) => changed.has(path)),
      ...namesakes,
      ...mentioning.slice(0, MAX_BY_MENTION),
    ]),
  ];
}

/** `cart` for `cart.ts`, `cart.test.ts` and `test_cart.py`. In Go it is the package. */
function subjectOf(path: string): string {
  return path.endsWith('.go') ? `/${posix.dirname(path)}` : plain(stemOf(path).replace(/^test_|_test$/, ''));
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[_-]/g, '');
}
