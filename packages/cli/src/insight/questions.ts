import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ConfigError } from '@kerf/schema';
import type { AnswerFlags } from './answer.ts';
import { answer } from './answer.ts';
import {
  deadLines,
  duplicateLines,
  impactLines,
  profileLines,
  referenceLines,
  symbolLines,
  traceLines,
} from './lines.ts';
import { drawImpact } from './mermaid.ts';

export async function profile(flags: AnswerFlags): Promise<void> {
  await answer(flags, { ask: (project, options) => project.profile(options), lines: profileLines });
}

export async function symbols(given: string | undefined, flags: AnswerFlags): Promise<void> {
  await answer(flags, {
    async ask(project, options) {
      const isThere = given !== undefined && existsSync(resolve(project.workspace.root, given));
      const isPath = flags.in === undefined && (given?.includes('/') || (isThere && given.includes('.')));
      const named = isPath ? [] : await project.symbols({ name: given, in: flags.in }, options);
      // A bare word is a symbol before it is a folder.
      return isPath || (isThere && !flags.in && named.length === 0)
        ? project.symbols({ in: given }, options)
        : named;
    },
    lines: symbolLines,
  });
}

export async function refs(name: string, flags: AnswerFlags): Promise<void> {
  await answer(flags, {
    ask: (project, options) => project.references({ name, in: flags.in }, options),
    lines: referenceLines,
  });
}

export async function impact(name: string, flags: AnswerFlags & { mermaid?: boolean }): Promise<void> {
  const query = { name, in: flags.in };
  if (flags.mermaid) {
    await answer(flags, {
      ask: (project, options) => drawImpact(project, query, options),
      lines: (lines) => lines,
    });
    return;
  }
  await answer(flags, {
    ask: (project, options) => project.impact(query, options),
    lines: (found) => impactLines(name, found),
  });
}

export async function trace(name: string, flags: AnswerFlags): Promise<void> {
  await answer(flags, {
    ask: (project, options) => project.trace({ name, in: flags.in }, options),
    lines: (found) => traceLines(name, found),
  });
}

export async function dead(flags: AnswerFlags): Promise<void> {
  await answer(flags, { ask: (project, options) => project.deadCode(options), lines: deadLines });
}

export async function duplicates(
  flags: AnswerFlags & { minTokens?: number; dryRun?: boolean; scope?: string[] },
): Promise<void> {
  if (flags.in ?? flags.dryRun ?? flags.scope)
    throw new ConfigError('--in, --dry-run and --scope go with --merge.');
  await answer(flags, {
    ask: (project, options) => project.duplicates({ minTokens: flags.minTokens }, options),
    lines: duplicateLines,
  });
}
