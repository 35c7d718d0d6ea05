import type { ToolCall } from '@kerf/schema';
import { SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { CommandLine, Output } from '../code/code-block.tsx';
import { useSession } from '../thread/session-store.ts';
import { type CardMaker, inputText, outputOf } from './card.ts';

/** A longer command does not fit its heading, and is shown whole below it. */
const HEADING_MAX_CHARS = 60;

const endingSchema = z.object({
  exitCode: z.number().nullish(),
  timedOut: z.boolean(),
  stdout: z.string(),
  stderr: z.string(),
});

export const commandCard: CardMaker = (call) => {
  const command = inputText(call, 'command');
  if (command === undefined) return undefined;
  const ending = outputOf(call, endingSchema);
  const fault = ending?.timedOut ? 'timed out' : ending?.exitCode ? `exit ${ending.exitCode}` : undefined;
  const printed = ending
    ? [ending.stdout.trimEnd(), ending.stderr].filter(Boolean).join('\n')
    : call.result?.text;
  return {
    icon: SquareTerminal,
    verb: 'Run',
    subject: command,
    outcome: fault && <span className="fault">{fault}</span>,
    body: (
      <>
        {(command.length > HEADING_MAX_CHARS || command.includes('\n')) && <CommandLine command={command} />}
        <CommandOutput call={call} printed={printed} />
      </>
    ),
    open: true,
  };
};

export function jobCard(verb: string): CardMaker {
  return (call) => ({ icon: SquareTerminal, verb, subject: inputText(call, 'job') });
}

function CommandOutput({ call, printed }: { call: ToolCall; printed: string | undefined }): ReactNode {
  const live = useSession(
    ({ deltas }) =>
      deltas.find((delta) => delta.type === 'output.delta' && delta.callID === call.callID)?.text,
  );
  const text = printed ?? live;
  return text && <Output text={text} fromEnd />;
}
