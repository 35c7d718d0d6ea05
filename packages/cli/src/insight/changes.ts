import type { ChangeOptions, ChangeResult, Project } from '@kerf/insight/internal';
import { scopeMatcher } from '@kerf/permissions/internal';
import { log } from '../log.ts';
import { diffText } from '../terminal/diff-text.ts';
import { type AnswerFlags, answer } from './answer.ts';

interface ChangeFlags extends AnswerFlags {
  dryRun?: boolean;
  scope?: string[];
}

export function rename(name: string, to: string, flags: ChangeFlags): Promise<void> {
  return change(flags, (project, options) => project.rename({ name, to, in: flags.in }, options));
}

export function merge(name: string, flags: ChangeFlags): Promise<void> {
  return change(flags, (project, options) => project.mergeCopies({ name, in: flags.in }, options));
}

async function change(
  flags: ChangeFlags,
  make: (project: Project, options: ChangeOptions) => Promise<ChangeResult>,
): Promise<void> {
  const { dryRun, scope } = flags;
  const onRefused = (path: string): void => log.warn(`Refused to write ${path}: it is outside the scope.`);
  const result = await answer(flags, {
    ask(project, options) {
      const inScope = scope && scopeMatcher(scope, project.workspace.root);
      return make(project, { ...options, dryRun, inScope, onRefused });
    },
    lines: () => [],
  });
  if (!result || flags.json) return;
  process.stdout.write(diffText(result.diff, process.stdout));
  log.info(result.summary);
}
