import { kindOf } from '@kerf/insight';
import { openProject } from '@kerf/insight/project';
import type { Workspace } from '@kerf/sandbox';
import { resolveAllowedPath } from '@kerf/sandbox/files';
import { messageOf } from '@kerf/schema/text';
import { guardFor } from '../assembly/permission-options.ts';
import { projectOptions } from '../assembly/verification.ts';
import { type Runtime, withoutWaiting } from '../options.ts';
import type { Attempt } from './attempt.ts';
import { faultOf } from './choose.ts';

/** Each costs a run of the checks in every other copy. */
const MAX_FILES_RUN = 5;

/** Contents by path. `undefined` stands for no file. */
type Files = Map<string, Buffer | undefined>;

/** Runs the new tests of each attempt that passes on the code of each finalist, and sets its `othersTests`. */
export async function runOthersTests(
  runtime: Runtime,
  finalists: readonly Attempt[],
  all: readonly Attempt[],
): Promise<void> {
  const authors = all.filter((attempt) => !faultOf(attempt, all) && testFilesOf(attempt).length > 0);
  if (authors.length === 0 || new Set(finalists.map(({ diff }) => diff)).size < 2) return;
  runtime.log.info("Running each attempt's new tests on the others");
  // All are read first, as each copy is about to hold the others' files for a while.
  const suites = await Promise.all(
    authors.map(async (author) => ({ author, files: await readTests(author) })),
  );
  await Promise.all(
    finalists.map(async (finalist) => {
      const verdicts: boolean[] = [];
      for (const { author, files } of suites)
        if (author !== finalist) verdicts.push(...(await runSuite(runtime, finalist, files)));
      const passed = verdicts.filter(Boolean).length;
      finalist.othersTests = { passed, failed: verdicts.length - passed };
    }),
  );
}

/** Tests that stand in a source file, as Rust's may, can't be moved without its code. */
function testFilesOf({ turn }: Attempt, changes = ['added', 'modified']): string[] {
  return turn.files.flatMap(({ path, change }) =>
    changes.includes(change) && kindOf(path) === 'test' ? path : [],
  );
}

async function readTests(author: Attempt): Promise<Files> {
  const files = await readFiles(author.copy.workspace, testFilesOf(author)).catch((): Files => new Map());
  return new Map([...files].filter(([, bytes]) => bytes));
}

/** Whether each file passes in the finalist's copy, which is then put back as it was. */
async function runSuite(runtime: Runtime, finalist: Attempt, suite: Files): Promise<boolean[]> {
  const { workspace } = finalist.copy;
  const paths = [...suite.keys()].slice(0, MAX_FILES_RUN);
  // Its own new tests step aside: in Go, two tests of one name in a package would not compile.
  const swapped: Files = new Map([
    ...testFilesOf(finalist, ['added']).map((path) => [path, undefined] as const),
    ...suite,
  ]);
  const verdicts: boolean[] = [];
  try {
    const own = await readFiles(workspace, [...swapped.keys()]);
    try {
      await writeFiles(workspace, swapped);
      for (const path of paths) verdicts.push(await passes(runtime, finalist, path));
    } finally {
      await writeFiles(workspace, own);
    }
  } catch (error) {
    if (!runtime.options.signal?.aborted)
      runtime.log.warn(`The others' tests could not run in attempt ${finalist.number}: ${messageOf(error)}`);
  }
  return paths.map((_, index) => verdicts[index] ?? false);
}

async function passes(runtime: Runtime, { copy }: Attempt, path: string): Promise<boolean> {
  const { ask, signal } = runtime.options;
  const guard = guardFor(runtime, copy, { ask: typeof ask === 'function' ? withoutWaiting(ask) : undefined });
  copy.useAskHost(guard.askHost);
  const rest = new AbortController();
  const project = openProject(copy.workspace, projectOptions(runtime));
  const planned = await project.plannedChecks({ files: [path], signal });
  let left = planned.findIndex(({ kind }) => kind === 'test') + 1;
  const { checks } = await project.verify({
    files: [path],
    authorize: guard.authorize,
    signal,
    skip: rest.signal,
    // The builds and the nearest tests run first, and the whole suite has already had its turn.
    onCommand({ purpose }) {
      if (!purpose && left-- === 0) rest.abort();
    },
  });
  return checks.find(({ kind }) => kind === 'test')?.status === 'passed';
}

async function readFiles(workspace: Workspace, paths: readonly string[]): Promise<Files> {
  const files: Files = new Map();
  for (const path of paths) {
    // A link that an attempt left must not lead out of its copy.
    const { absolute } = await resolveAllowedPath(workspace, path, 'edit');
    const isFile = (await workspace.stat(absolute))?.type === 'file';
    files.set(path, isFile ? Buffer.from(await workspace.readBytes(absolute)) : undefined);
  }
  return files;
}

async function writeFiles(workspace: Workspace, files: Files): Promise<void> {
  for (const [path, bytes] of files) {
    if (bytes) await workspace.writeFile(path, bytes);
    else await workspace.remove(path, { recursive: true });
  }
}
