import type { ChangeOptions, ChangeResult, Project, VerifyOptions } from '@kerf/insight';
import { scopeMatcher } from '@kerf/permissions';
import { describeCheck, type Verification } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { EXIT } from '../exit.ts';
import { log } from '../log.ts';
import { diffText } from '../terminal/diff-text.ts';
import { type AnswerFlags, answer, type Question } from './answer.ts';

interface ChangeFlags extends AnswerFlags {
  dryRun?: boolean;
  scope?: string[];
}

export function rename(name: string, to: string, flags: ChangeFlags): Promise<void> {
  return change(`kerf rename ${name} ${to}`, flags, (project, options) =>
    project.rename({ name, to, in: flags.in }, options),
  );
}

export function merge(name: string, flags: ChangeFlags): Promise<void> {
  return change(`kerf duplicates --merge ${name}`, flags, (project, options) =>
    project.mergeCopies({ name, in: flags.in }, options),
  );
}

async function change(
  title: string,
  flags: ChangeFlags,
  make: (project: Project, options: ChangeOptions) => Promise<ChangeResult>,
): Promise<void> {
  const { dryRun, scope } = flags;
  const onRefused = (path: string): void => log.warn(`Refused to write ${path}: it is outside the scope.`);
  const result = await answer(flags, async (project, options, { sessions, settings }) => {
    const inScope = scope && scopeMatcher(scope, project.workspace.root);
    const planned = await make(project, { ...options, dryRun: true, inScope, onRefused });
    if (dryRun) return planned;
    // The files are recorded before they are written, so the change is limited to the planned files.
    const paths = planned.files;
    return sessions.recordEdit({ directory: settings.directory, title: cutText(title, 200), paths }, () =>
      make(project, { ...options, inScope: (path) => paths.includes(path), onRefused }),
    );
  });
  if (!result || flags.json) return;
  process.stdout.write(diffText(result.diff, process.stdout));
  log.info(result.summary);
}

const EXIT_CODES: Record<Verification['status'], number> = {
  passed: EXIT.done,
  failed: EXIT.failed,
  'no-checks': EXIT.unchecked,
  'not-run': EXIT.unchecked,
};

/** Checks every package. The change is what is uncommitted, so a failure is old if the last commit has it too. */
export async function verify(mode: 'quick' | 'full', flags: AnswerFlags): Promise<void> {
  const onCommand: VerifyOptions['onCommand'] = (check) => log.info(`Running ${describeCheck(check)}`);
  const check: Question<Verification> = (project, options) => project.verify({ ...options, mode, onCommand });
  const result = await answer(flags, check, ({ summary }) => [summary]);
  if (result) process.exitCode = EXIT_CODES[result.status];
}
