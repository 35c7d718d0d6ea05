import type { Workspace } from '@kerf/sandbox';
import type { HookResult } from '@kerf/schema';
import { cutText, messageOf } from '@kerf/schema/text';
import type { HookEventName } from './settings.ts';

const DEFAULT_TIMEOUT_SECONDS = 60;
const OUTPUT_MAX_BYTES = 1024 * 1024;
const TEXT_MAX_CHARS = 10_000;
const BLOCKING_EXIT_CODE = 2;
/** The shell's codes for a program that is missing or can't be run. From 128 up, a signal ended it. */
const FIRST_CODE_OF_NO_ANSWER = 126;

/** The JSON that a hook may print. */
interface HookOutput {
  continue?: boolean;
  stopReason?: string;
  systemMessage?: string;
  decision?: string;
  reason?: string;
  hookSpecificOutput?: {
    permissionDecision?: string;
    permissionDecisionReason?: string;
    additionalContext?: string;
    updatedInput?: unknown;
  };
}

/** Runs one hook's command with `payload` on its stdin, and reads its answer. `input` is in the protocol's form. */
export async function runHook(
  workspace: Workspace,
  { command, timeout = DEFAULT_TIMEOUT_SECONDS }: { command: string; timeout?: number },
  payload: { hook_event_name: HookEventName },
  signal: AbortSignal,
): Promise<HookResult> {
  const event = payload.hook_event_name;
  const label = `The ${event} hook \`${cutText(command, 200)}\``;
  // A guard that gives no answer has not allowed the call.
  const unanswered = (why: string): HookResult => ({
    notice: `${label} ${why}`,
    ...(event === 'PreToolUse' && { refuse: `${label} ${why}` }),
  });
  try {
    // Bash takes a socket on stdin for a remote login, and would read ~/.bashrc.
    const { exitCode, stdout, stderr, timedOut, truncated } = await workspace.exec(
      ['bash', '--norc', '-c', command],
      {
        stdin: `${JSON.stringify(payload)}\n`,
        env: { CLAUDE_PROJECT_DIR: workspace.root, KERF_PROJECT_DIR: workspace.root },
        timeoutMs: Math.ceil(timeout * 1000),
        maxOutputBytes: OUTPUT_MAX_BYTES,
        signal,
      },
    );
    const errors = cutText(stderr.trim(), TEXT_MAX_CHARS);
    if (timedOut) return unanswered(`did not end within ${timeout} s.`);
    if (truncated) return unanswered('printed over 1 MiB.');
    if (exitCode === BLOCKING_EXIT_CODE) return { refuse: errors || `${label} refused it.` };
    if (exitCode >= FIRST_CODE_OF_NO_ANSWER)
      return unanswered(`could not run: ${errors || `exit code ${exitCode}`}`);
    return exitCode === 0
      ? readOutput(stdout.trim(), event, label)
      : { notice: `${label} exited with ${exitCode}. ${errors}` };
  } catch (error) {
    signal.throwIfAborted();
    return unanswered(`could not start: ${messageOf(error)}`);
  }
}

function readOutput(stdout: string, event: HookEventName, label: string): HookResult {
  const text = (value: unknown): string | undefined =>
    typeof value === 'string' && value ? cutText(value, TEXT_MAX_CHARS) : undefined;
  const output = parseOutput(stdout);
  if (!output)
    return event === 'SessionStart' || event === 'UserPromptSubmit' ? { context: text(stdout) } : {};

  const { permissionDecision, permissionDecisionReason, additionalContext, updatedInput } =
    output.hookSpecificOutput ?? {};
  const reason = text(permissionDecisionReason ?? output.reason ?? output.stopReason);
  // At `Stop`, a wish not to continue is already being met.
  const halts = output.continue === false;
  const refuses = output.decision === 'block' || permissionDecision === 'deny';
  return {
    refuse: (event === 'Stop' ? refuses && !halts : refuses || halts)
      ? (reason ?? `${label} refused it.`)
      : undefined,
    ask: permissionDecision === 'ask' ? (reason ?? `${label} asks for approval.`) : undefined,
    context: text(additionalContext),
    notice: text(output.systemMessage),
    input: updatedInput ?? undefined,
  };
}

function parseOutput(stdout: string): HookOutput | undefined {
  try {
    return stdout.startsWith('{') ? JSON.parse(stdout) : undefined;
  } catch {
    return undefined;
  }
}
