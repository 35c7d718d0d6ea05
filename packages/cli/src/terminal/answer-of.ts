import { interrupted } from '../interrupts.ts';

/** The answer to one of clack's prompts, which gives a symbol for Ctrl-C. */
export function answerOf<Answer>(answer: Answer): Exclude<Answer, symbol> {
  if (typeof answer === 'symbol') throw interrupted();
  return answer as Exclude<Answer, symbol>;
}
