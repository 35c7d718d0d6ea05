import type { PermissionAnswer, PermissionRequest } from '@kerf/schema';
import { describeAlways } from '@kerf/schema';
import { printable } from '@kerf/schema/text';

let last: Promise<unknown> = Promise.resolve();

/** Puts a request to the person, for a command that has no session. Questions wait for each other. */
export function askOnTerminal(
  request: PermissionRequest,
  { signal }: { signal?: AbortSignal },
): Promise<PermissionAnswer> {
  const answer = last.then(async (): Promise<PermissionAnswer> => {
    const { isCancel, select } = await import('@clack/prompts');
    const command = request.preview?.command;
    const reply = await select<PermissionAnswer['reply']>({
      message: printable(
        [request.reason, command && `$ ${command}`, describeAlways(request)].filter(Boolean).join('\n'),
      ),
      options: [
        { value: 'reject', label: 'No' },
        { value: 'once', label: 'Allow once' },
        { value: 'always', label: 'Always allow' },
      ],
      output: process.stderr,
      signal,
    });
    return { reply: isCancel(reply) ? 'reject' : reply };
  });
  last = answer.catch(() => {});
  return answer;
}
