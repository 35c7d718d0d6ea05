import type { InstructionDiagnostic, InstructionSource } from '@kerf/sandbox';
import { collectInstructions, diagnosticKey, formatInstructions } from '@kerf/sandbox/files';
import type { EventLog } from '../log/event-log.ts';
import type { RunningTurn } from '../turn/turn.ts';
import { estimateTokens } from './estimate-tokens.ts';

const TOOL = 'read_repository_instructions';

/** The instructions from the repository's root down to the project's folder. Each source is whole, or else only named. */
export async function rootInstructions(
  { workspace, authorize, signal }: RunningTurn,
  maxTokens: number,
): Promise<{ text: string; hashes: string[]; diagnostics: InstructionDiagnostic[] } | undefined> {
  const present = await collectInstructions(workspace, []);
  if (present.sources.length + present.diagnostics.length === 0) return undefined;
  // An `@path` line may name a file that the rules keep from the model. A decision says which those are.
  const traits = { readOnly: true, untrusted: false, outbound: false };
  const decision = await authorize({ callID: TOOL, tool: TOOL, input: {}, traits, requests: [], signal });
  if (!decision.allowed) return undefined;
  const { sources, diagnostics } = await collectInstructions(workspace, [], decision.context);

  let room = maxTokens;
  const fitting: InstructionSource[] = [];
  for (const source of sources) {
    const tokens = estimateTokens(source.content);
    if (tokens > room) {
      diagnostics.push({
        path: source.path,
        reason: 'limit',
        message: "is too long for the model's context window, so it must be read in parts",
      });
    } else {
      room -= tokens;
      fitting.push(source);
    }
  }
  const hashes = [...sources.map(({ sha256 }) => sha256), ...diagnostics.map(diagnosticKey)];
  return { text: formatInstructions(fitting, diagnostics), hashes, diagnostics };
}

/** Tells the person, once in a session, of each file of instructions that the model was not given. */
export function reportLeftOut(
  log: EventLog,
  diagnostics: readonly Pick<InstructionDiagnostic, 'path' | 'message'>[],
): void {
  for (const { path, message } of diagnostics) {
    const text = `Instructions were left out: ${path} ${message}.`;
    const isTold = log.state.messages.some((earlier) => earlier.role === 'notice' && earlier.text === text);
    if (!isTold) log.append({ type: 'notice', level: 'warn', text });
  }
}
