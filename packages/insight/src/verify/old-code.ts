import { posix } from 'node:path';
import { isWithin, resolvePath } from '@kerf/sandbox/files';
import { SandboxError } from '@kerf/schema';
import type { Tree } from '../files/tree.ts';
import { once } from '../memoize.ts';
import { type Check, narrowedCommand } from './check.ts';
import { neededBuilds, type Plan } from './plan-checks.ts';
import { type CheckRun, type CheckSite, NO_TESTS, type RunOptions, runCheck } from './run-check.ts';
import { prepareCopy } from './scratch-copy.ts';

/** The code from before the change, in a scratch copy that is made when it is first needed. */
export interface OldCode {
  /**
   * Runs a check there, after the builds that it needs. Paths in the result are the working tree's. Gives `undefined`
   * when there is no copy, or when the run reached the changed code.
   */
  run(check: Check, options?: RunOptions & { limitMs?: number }): Promise<CheckRun | undefined>;
  /** Writes these files into the copy, and removes those without content. Later runs see them. */
  overlay(files: ReadonlyMap<string, Uint8Array | string | undefined>): Promise<boolean>;
}

export function openOldCode(
  site: CheckSite,
  tree: Tree,
  { planned, change, packages }: Plan,
  copyBefore: () => Promise<string | undefined>,
): OldCode {
  const { workspace } = site;
  const openCopy = once(async () => {
    const root = await copyBefore();
    return root ? prepareCopy(site, root, tree, change.files) : undefined;
  });
  const runs = new Map<string, CheckRun>();

  async function runOnce(copy: CheckSite, check: Check, options: RunOptions = {}): Promise<CheckRun> {
    const key = `${check.directory}\0${check.command}\0${options.withoutReport ?? false}`;
    const run = runs.get(key) ?? (await runCheck(copy, check, { purpose: 'on the old code', ...options }));
    runs.set(key, run);
    return run;
  }

  /** Narrows a check to the tests that the copy has. Returns `undefined` when it has none. */
  async function asItWas({ root }: CheckSite, check: Check): Promise<Check | undefined> {
    const { directory, narrowing } = check;
    const paths: string[] = [];
    for (const path of narrowing?.paths ?? ['.']) {
      if (await workspace.stat(posix.join(root, directory, path))) paths.push(path);
    }
    if (paths.length === 0) return undefined;
    return narrowing ? { ...check, command: narrowedCommand({ ...narrowing, paths }) } : check;
  }

  /** A failure of the workspace itself leaves a question open, and does not end the checks. */
  async function inCopy<Result>(work: (copy: CheckSite) => Promise<Result>): Promise<Result | undefined> {
    try {
      const copy = await openCopy();
      return copy && (await work(copy));
    } catch (error) {
      if (error instanceof SandboxError) return undefined;
      throw error;
    }
  }

  return {
    run: (check, { limitMs, ...options } = {}) =>
      inCopy(async (copy): Promise<CheckRun | undefined> => {
        const oldCheck = await asItWas(copy, check);
        if (!oldCheck) return { status: 'not-run', detail: NO_TESTS, output: '', tests: [] };
        const earlier = check.kind === 'build' ? planned.slice(0, planned.indexOf(check)) : planned;
        const builds = earlier.filter(({ kind, isStandalone }) => kind === 'build' && !isStandalone);
        for (const build of [...(await neededBuilds(packages, check.directory, change)), ...builds])
          if (await asItWas(copy, build)) await runOnce(copy, build);
        const budget =
          limitMs === undefined
            ? copy.budget
            : { ...copy.budget, leftMs: Math.min(limitMs, copy.budget.leftMs) };
        const run = await runOnce({ ...copy, budget }, oldCheck, options);
        if (change.files.some((path) => run.output.includes(`${site.root}/${path}`))) return undefined;
        const moved = (text: string): string => text.replaceAll(copy.root, site.root);
        const tests = run.tests?.map((test) => ({ ...test, message: test.message && moved(test.message) }));
        return { ...run, output: moved(run.output), tests };
      }),
    async overlay(files) {
      runs.clear();
      const isDone = await inCopy(async ({ root }) => {
        const realRoot = (await workspace.realpath(root)) ?? root;
        // Removals come first, as a file may take the place of a folder.
        const ordered = [...files].sort(([, a], [, b]) => Number(a !== undefined) - Number(b !== undefined));
        for (const [path, content] of ordered) {
          // A folder that is only lent, as a dependency is, is the working tree's own.
          const folder = await resolvePath(workspace, posix.dirname(`${root}/${path}`));
          if (!isWithin(realRoot, folder.absolute)) continue;
          // The copy may hold a link to the working tree's file here, and a write would follow it.
          await workspace.remove(`${root}/${path}`, { recursive: true });
          const mode = (await workspace.stat(path))?.mode;
          if (content !== undefined) await workspace.writeFile(`${root}/${path}`, content, { mode });
        }
        return true;
      });
      return isDone ?? false;
    },
  };
}
