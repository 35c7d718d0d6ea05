import { relative } from 'node:path';
import { confirm } from '@clack/prompts';
import type { Settings } from '@kerf/runtime/settings';
import { printable } from '@kerf/schema/utils';
import { answerOf } from '../terminal/answer-of.ts';
import { oneLine } from '../terminal/printable.ts';

export async function askToTrust({ directory, trust }: Settings): Promise<boolean> {
  const files = trust.ignoredFiles.map((file) => relative(directory, file)).join(' and ');
  const variables = trust.ignoredVariables.length > 0 ? ` (${trust.ignoredVariables.join(', ')})` : '';
  const opening = trust.trusted
    ? `The settings in ${files} have changed since you trusted ${oneLine(directory)}. New or loosened:`
    : `${oneLine(directory)} has settings of its own, in ${files}${variables}.`;
  // Nothing is cut, since the end of a command can matter as much as its start.
  const grants = trust.pending.map(
    ({ description = '' }) => `  - ${printable(description.replace(/\s+/g, ' '))}`,
  );
  process.stderr.write(`${[opening, ...grants].join('\n')}\n`);
  const question = trust.trusted ? 'Trust these too?' : 'Trust this folder?';
  return askYesOrNo(`They can choose where your code is sent and what runs without asking. ${question}`);
}

export async function askYesOrNo(message: string): Promise<boolean> {
  return answerOf(await confirm({ message, initialValue: false, output: process.stderr }));
}
