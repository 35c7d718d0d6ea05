import type { Session } from '@kerf/agent';
import { describeAlways, type PermissionAnswer, type PermissionRequest } from '@kerf/schema';
import { diffText } from '../diff-text.ts';
import { type Paint, paintFor } from '../paint.ts';
import { oneLine, printable } from '../printable.ts';
import type { LineTerminal } from './line-terminal.ts';

const HOW_TO_ANSWER = 'y once · a always here · n no · or type what to do instead, then Enter';
const OUTCOMES = {
  once: 'Allowed once.',
  always: 'Allowed from now on, in this folder.',
  reject: 'Refused.',
};

/** Prompts for the session's pending permission requests, one at a time. */
export function askApprovals(
  session: Session,
  terminal: LineTerminal,
  stream: NodeJS.WriteStream,
): Disposable {
  const paint = paintFor(stream);
  const handled = new Set<string>();
  let current: { id: string; withdraw: AbortController } | undefined;

  async function ask(request: PermissionRequest): Promise<void> {
    const withdraw = new AbortController();
    current = { id: request.id, withdraw };
    handled.add(request.id);
    terminal.print(questionText(request, stream, paint));
    terminal.print(paint('dim', HOW_TO_ANSWER));
    const prompt = paint('yellow', 'Allow? [y/a/n] ');
    let answer: PermissionAnswer | undefined;
    while (!answer) answer = parseAnswer((await terminal.ask(prompt, withdraw.signal)) ?? 'n');
    current = undefined;
    if (!withdraw.signal.aborted) {
      terminal.print(paint('dim', oneLine(`${OUTCOMES[answer.reply]} ${answer.feedback ?? ''}`)));
      session.reply(request.id, answer);
    }
    advance();
  }

  function advance(): void {
    const pending = session.state.pendingPermissions;
    const next = pending.find(({ id }) => !handled.has(id));
    if (!current && next) void ask(next);
    else if (!pending.some(({ id }) => id === current?.id)) current?.withdraw.abort();
  }

  const stop = session.subscribe((event) => 'seq' in event && advance());
  advance();
  return {
    [Symbol.dispose](): void {
      stop();
      current?.withdraw.abort();
    },
  };
}

/** Only a whole `y` or `a` approves, so that a sentence being typed when the question came never does. */
function parseAnswer(entry: string): PermissionAnswer | undefined {
  const text = entry.trim();
  if (text === '') return undefined;
  if (/^(y|yes|once)$/i.test(text)) return { reply: 'once' };
  if (/^(a|always)$/i.test(text)) return { reply: 'always' };
  return /^(n|no|reject)$/i.test(text) ? { reply: 'reject' } : { reply: 'reject', feedback: text };
}

function questionText(request: PermissionRequest, stream: NodeJS.WriteStream, paint: Paint): string {
  const { tool, reason, requests, preview } = request;
  const shown = [
    preview?.command !== undefined && paint('bold', `$ ${printable(preview.command)}`),
    preview?.diff && diffText(preview.diff.trimEnd(), stream),
  ].filter(Boolean);
  const details =
    shown.length > 0 ? shown : requests.map(({ action, resource }) => printable(`${action} ${resource}`));
  details.push(paint('dim', printable(describeAlways(request))));
  const bar = paint('yellow', '│ ');
  return `${paint('yellow', `? ${oneLine(tool)}: ${oneLine(reason)}`)}\n${bar}${details.join('\n').replaceAll('\n', `\n${bar}`)}`;
}
