import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import type { ToolResult } from '@kerf/schema';
import { estimateTokens, trimMiddle } from '../context/estimate-tokens.ts';
import type { EventLog } from '../log/event-log.ts';
import { OUTPUT_FOLDER } from '../log/store.ts';

/** The session's folder for long output, where the workspace can reach it. */
export function outputDirectoryOf(log: EventLog, workspace: Workspace): string | undefined {
  const { directory } = log.stored;
  return directory && !workspace.isolated ? posix.join(directory, OUTPUT_FOLDER) : undefined;
}

/** Truncates a result to `maxTokens`. The full text is saved where the model can read it. */
export async function fitResult(
  result: ToolResult,
  maxTokens: number,
  { log, workspace }: { log: EventLog; workspace: Workspace },
): Promise<ToolResult> {
  const text = log.conceal(result.text).toWellFormed();
  if (estimateTokens(text) <= maxTokens) return { ...result, text };
  const name = `${randomUUID()}.txt`;
  const outputPath = `${OUTPUT_FOLDER}/${name}`;
  const directory = outputDirectoryOf(log, workspace);
  const path = posix.join(directory ?? workspace.scratch, name);
  let where = `The whole of it is in ${path}.`;
  if (log.stored.directory) log.stored.saveOutput(outputPath, text);
  if (!directory) {
    await workspace.writeFile(path, text).catch(() => {
      where = 'Ask for less at a time.';
    });
  }
  const note = `[The middle of this result was left out to fit your context. ${where}]`;
  return {
    ...result,
    text: `${trimMiddle(text, maxTokens)}\n${note}`,
    ...(log.stored.directory && { outputPath }),
  };
}
