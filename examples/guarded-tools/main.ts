import { createInterface } from 'node:readline';
import { runWithToolApproval } from './tool-approval.ts';
import { runWrapped } from './wrapped.ts';

using input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

async function confirm(question: string): Promise<boolean> {
  console.log(`${question} [y/N]`);
  return /^\s*y/i.test((await lines.next()).value ?? '');
}

console.log(`With wrapped tools:\n${await runWrapped(confirm)}\n`);
console.log(`With toolApproval:\n${await runWithToolApproval(confirm)}`);
