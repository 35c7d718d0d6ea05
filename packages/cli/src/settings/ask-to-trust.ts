import { relative } from 'node:path';
import { confirm } from '@clack/prompts';
import { answerOf } from '../terminal/answer-of.ts';
import { oneLine } from '../terminal/printable.ts';
import type { Settings } from './load.ts';

export async function askToTrust({ directory, trust }: Settings): Promise<boolean> {
  const files = trust.ignoredFiles.map((file) => relative(directory, file)).join(' and ');
  const variables = trust.ignoredVariables.length > 0 ? ` (${trust.ignoredVariables.join(', ')})` : '';
  const message = `${oneLine(directory)} has settings of its own, in ${files}${variables}.
They can choose where your code is sent and what runs without asking. Trust this folder?`;
  return answerOf(await confirm({ message, initialValue: false, output: process.stderr }));
}
