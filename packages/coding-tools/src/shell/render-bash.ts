import type { BashJobResult, BashResult } from './results.ts';

/** What the model reads of a command. One that went well and stayed put is only its output. */
export function renderBash(
  result: BashResult | BashJobResult,
  input: { command: string; cwd?: string },
): string {
  if ('job' in result) return `Started ${result.job}. Read it with bash_output, and end it with bash_kill.`;
  const notes = [
    endOf(result),
    (input.cwd !== undefined || /\b(cd|pushd|popd)\b/.test(input.command)) && `Now in ${result.cwd}`,
  ].filter(Boolean);
  const parts = [
    result.stdout,
    result.stderr && `[stderr]\n${result.stderr}`,
    ...notes.map((note) => `[${note}]`),
  ];
  const shown = parts.filter(Boolean).map((part) => part.replace(/\n$/, ''));
  return shown.join('\n') || '[Exit code 0, no output]';
}

function endOf({ timedOut, outputCapped, exitCode, durationMs }: BashResult): string | undefined {
  if (timedOut) return `Timed out after ${durationMs} ms and was ended. Raise timeoutMs, or set background`;
  if (outputCapped) return 'Ended because it printed too much. Filter its output';
  return exitCode === 0 ? undefined : `Exit code ${exitCode}`;
}
