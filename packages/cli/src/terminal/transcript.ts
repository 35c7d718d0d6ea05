import { describeEnding, type Message, type SessionState, type Turn } from '@kerf/schema';
import { callText } from './call-text.ts';
import { markdownLines } from './draw/markdown.ts';
import { attachedText } from './event-text.ts';
import { type Paint, paintFor } from './paint.ts';
import { counted, oneLine, printable } from './printable.ts';

/** A session's messages for a person, each turn followed by how it ended. */
export function transcriptOf(
  { messages, turns }: Pick<SessionState, 'messages' | 'turns'>,
  stream: NodeJS.WriteStream,
  { reasoning = false }: { reasoning?: boolean },
): string[] {
  const paint = paintFor(stream);
  const prose = (text: string): string[] =>
    stream.isTTY ? markdownLines(text, stream.columns, paint) : [printable(text)];
  const turnsByID = new Map(turns.map((turn) => [turn.id, turn]));

  function linesOf(message: Message): string[] {
    if (message.role === 'user') {
      const attached = message.attachments ? [attachedText(message.attachments, paint)] : [];
      return ['', inputText(message.typed ?? message.text, paint), ...attached, ''];
    }
    if (message.role === 'summary') return [paint('dim', 'The earlier history was summarised here.')];
    if (message.role === 'notice')
      return [paint(message.level === 'warn' ? 'yellow' : 'dim', oneLine(message.text))];
    if (message.role === 'context') return [];
    if (message.role === 'shell')
      return ['', inputText(`!${message.command}`, paint), printable(message.output ?? '').trimEnd()];
    return message.parts.flatMap((part) => {
      if (part.type === 'tool-call') return callText(part, paint);
      if (part.text.trim() === '') return [];
      if (part.type === 'text') return prose(part.text.trim());
      return reasoning ? paint('dim', printable(part.text.trim())) : [];
    });
  }

  return messages.flatMap((message, index) => {
    const turn =
      messages[index + 1]?.turnID === message.turnID ? undefined : turnsByID.get(message.turnID ?? '');
    return turn ? [...linesOf(message), endingOf(turn, paint)] : linesOf(message);
  });
}

/** What the person typed. */
function inputText(text: string, paint: Paint): string {
  return `${paint('cyan', '>')} ${paint('bold', printable(text).replaceAll('\n', '\n  '))}`;
}

function endingOf(turn: Turn, paint: Paint): string {
  const { status, summary, files, verification, undone } = turn;
  const facts = [
    status === 'stuck' || status === 'failed'
      ? `${status}: ${summary}`
      : describeEnding(turn).replace(/^./, (first) => first.toLowerCase()),
    files.length > 0 && `${counted(files.length, 'file')} changed`,
    verification && `checks: ${verification.status}`,
    undone && 'undone',
  ];
  return paint('dim', `(${oneLine(facts.filter(Boolean).join(' · '))})`);
}
