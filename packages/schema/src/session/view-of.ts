import { counted } from '../text.ts';
import type { CallView } from '../tools/call-view.ts';
import type { ToolCall } from './state.ts';

/** The fields that say what a call is about, by priority. */
const SUBJECT_FIELDS = ['command', 'pattern', 'query', 'url', 'name', 'symbol', 'target', 'path', 'job'];

/**
 * How to show a logged call. What its tool did not say is worked out from the usual names of fields in its input and
 * output, so that any tool looks sensible, as does a log from before tools had views.
 */
export function viewOf({ tool, input, view, result }: ToolCall): CallView {
  const fields: Record<string, unknown> = Object(input);
  const defaults = defaultResultView(result?.status === 'ok' ? Object(result.output) : {});
  return {
    ...(view ?? defaultView(tool, fields)),
    subject: view?.subject ?? subjectOf(fields),
    outcome: result?.view?.outcome ?? defaults.outcome,
    failed: result?.view?.failed ?? defaults.failed,
    diff: result?.view?.diff ?? defaults.diff,
  };
}

function defaultView(tool: string, input: Record<string, unknown>): CallView {
  // `find_dead_code` reads as "Find dead code". Any other style of name stays as it is.
  const title = /^[a-z]+(_[a-z]+)*$/.test(tool)
    ? tool.charAt(0).toUpperCase() + tool.slice(1).replaceAll('_', ' ')
    : tool;
  const { path, command, content, encoding } = input;
  if (typeof command === 'string') return { kind: 'execute', title };
  if (typeof path !== 'string') return { kind: 'other', title };
  const edits: CallView['edits'] = (Array.isArray(input.edits) ? input.edits : [input])
    .map((edit) => ({ path, oldText: edit?.oldString, newText: edit?.newString }))
    .filter(({ oldText, newText }) => typeof oldText === 'string' && typeof newText === 'string');
  if (typeof content === 'string' && encoding !== 'base64') edits.push({ path, newText: content });
  return edits.length > 0 ? { kind: 'edit', title, edits } : { kind: 'other', title };
}

function subjectOf(input: Record<string, unknown>): string {
  if (Array.isArray(input.todos)) return counted(input.todos.length, 'item');
  const subject = SUBJECT_FIELDS.map((name) => input[name]).find((value) => typeof value === 'string');
  if (subject === undefined) return Object.keys(input).length > 0 ? JSON.stringify(input) : '';
  return typeof input.newName === 'string' ? `${subject} → ${input.newName}` : subject;
}

function defaultResultView(output: Record<string, unknown>): Partial<CallView> {
  const { status, timedOut, exitCode, diff } = output;
  if (status === 'failed') return { outcome: 'failed', failed: true };
  if (timedOut) return { outcome: 'timed out', failed: true };
  if (typeof exitCode === 'number' && exitCode !== 0) return { outcome: `exit ${exitCode}`, failed: true };
  return { outcome: amountOf(output), diff: typeof diff === 'string' ? diff : undefined };
}

function amountOf(output: Record<string, unknown>): string | undefined {
  const { matches, files, truncated, startLine, endLine, totalLines, replacements } = output;
  const more = truncated ? ', and more' : '';
  if (Array.isArray(matches)) return counted(matches.length, 'match') + more;
  if (Array.isArray(files)) return counted(files.length, 'file') + more;
  if (typeof replacements === 'number') return counted(replacements, 'replacement');
  if (typeof totalLines !== 'number') return undefined;
  const isWhole = Number(startLine) <= 1 && endLine === totalLines;
  return isWhole ? counted(totalLines, 'line') : `lines ${startLine}-${endLine} of ${totalLines}`;
}
