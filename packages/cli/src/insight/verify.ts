import { createGuard } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import { git } from '@kerf/sandbox/git';
import type { Verification } from '@kerf/schema';
import { permissionOptions } from '../assembly/permission-options.ts';
import { EXIT } from '../exit.ts';
import { log } from '../log.ts';
import { type AnswerFlags, answer } from './answer.ts';

const EXIT_CODES: Record<Verification['status'], number> = {
  passed: EXIT.done,
  failed: EXIT.failed,
  'no-checks': EXIT.unchecked,
  'not-run': EXIT.unchecked,
};

/** Checks every package. The change is what is uncommitted, so a failure is old if the last commit has it too. */
export async function verify(mode: 'quick' | 'full', flags: AnswerFlags & { yes?: boolean }): Promise<void> {
  const result = await answer(flags, {
    ask(project, options, settings) {
      const { workspace } = project;
      const { authorize } = createGuard({
        ...permissionOptions(settings, 'build'),
        root: workspace.root,
        freePaths: [workspace.scratch],
        ask: flags.yes ? async () => ({ reply: 'once' }) : undefined,
      });
      return project.verify({
        ...options,
        mode,
        authorize,
        copyBefore: () => copyLastCommit(workspace, options.signal),
        onCommand: ({ command, directory }) =>
          log.info(`Running ${command}${directory === '.' ? '' : ` in ${directory}`}`),
      });
    },
    lines: ({ summary }: Verification) => [summary],
  });
  if (result) process.exitCode = EXIT_CODES[result.status];
}

/** Through an index of its own, so that the repository is only read. */
async function copyLastCommit(workspace: Workspace, signal?: AbortSignal): Promise<string | undefined> {
  const folder = `${workspace.scratch}/last-commit`;
  log.info('Checking whether the last commit fails too');
  await workspace.exec(['mkdir', folder]);
  const tree = await git(workspace, ['rev-parse', '--verify', 'HEAD:./'], { signal });
  if (tree.exitCode !== 0) return undefined;
  const env = { GIT_INDEX_FILE: `${folder}.index`, GIT_WORK_TREE: folder };
  const copied = await git(workspace, ['read-tree', '--reset', '-u', tree.stdout.trim()], { env, signal });
  return copied.exitCode === 0 ? folder : undefined;
}
