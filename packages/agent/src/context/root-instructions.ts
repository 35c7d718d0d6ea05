import type { InstructionSource } from '@kerf/sandbox';
import { collectInstructions, formatInstructions } from '@kerf/sandbox/internal';
import type { RunningTurn } from '../turn/turn.ts';
import { estimateTokens } from './estimate-tokens.ts';

const TOOL = 'read_repository_instructions';

/** The instructions of the project's root, if it has any. Each source is whole, or else only named. */
export async function rootInstructions(
  { workspace, authorize, signal }: RunningTurn,
  maxTokens: number,
): Promise<{ text: string; hashes: string[] } | undefined> {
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
        message: 'is too long to send: read what you need',
      });
    } else {
      room -= tokens;
      fitting.push(source);
    }
  }
  const hashes = [...sources.map(({ sha256 }) => sha256), ...diagnostics.map(({ reason }) => reason)];
  return { text: formatInstructions(fitting, diagnostics), hashes };
}
