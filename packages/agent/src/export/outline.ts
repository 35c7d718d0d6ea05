import {
  describeEnding,
  type Message,
  type SessionState,
  type ToolCall,
  type Turn,
  verificationSchema,
  viewOf,
} from '@kerf/schema';
import { costText, counted } from '@kerf/schema/text';
import { diffPath } from '../changes/turn-record.ts';

/** One piece of an exported session. Each format draws these, and knows nothing of sessions. */
export type Block =
  | { kind: 'title' | 'heading' | 'prose' | 'note'; text: string }
  | { kind: 'folded'; title: string; text: string; isDiff?: boolean }
  | { kind: 'image'; text: string; mediaType: string; bytes: Buffer };

type ReadOutput = (path: string) => Buffer | undefined;

/** A session as a person would read it, with each turn followed by its checks and its diff. */
export function outlineOf({ info, messages, turns, usage }: SessionState, readOutput: ReadOutput): Block[] {
  const turnsByID = new Map(turns.map((turn) => [turn.id, turn]));
  const facts = [
    new Date(info.createdAt).toISOString().slice(0, 10),
    info.directory,
    info.model ?? info.modelID,
    usage.costUsd !== undefined && costText(usage.costUsd),
  ];
  const shown = messages.filter(({ role }) => role !== 'context');
  return [
    { kind: 'title', text: info.title || `Session ${info.id}` },
    { kind: 'note', text: facts.filter(Boolean).join(' · ') },
    ...shown.flatMap((message, index) => {
      const turn =
        shown[index + 1]?.turnID === message.turnID ? undefined : turnsByID.get(message.turnID ?? '');
      const opensReply = message.role === 'assistant' && shown[index - 1]?.role !== 'assistant';
      return [
        ...(opensReply ? [{ kind: 'heading' as const, text: 'Kerf' }] : []),
        ...blocksOf(message, readOutput),
        ...(turn ? endingOf(turn, readOutput) : []),
      ];
    }),
  ];
}

function blocksOf(message: Message, readOutput: ReadOutput): Block[] {
  if (message.role === 'user') {
    const files = (message.attachments ?? []).map(({ name, mediaType, path }): Block => {
      const bytes = path && mediaType.startsWith('image/') ? readOutput(path) : undefined;
      return bytes
        ? { kind: 'image', text: name, mediaType, bytes }
        : { kind: 'note', text: `Attached ${name}` };
    });
    return [
      { kind: 'heading', text: 'You' },
      { kind: 'prose', text: message.typed ?? message.text },
      ...files,
    ];
  }
  if (message.role === 'shell') {
    const { command, exitCode, output = '' } = message;
    const ending = exitCode === undefined ? ' · interrupted' : exitCode === 0 ? '' : ` · exit ${exitCode}`;
    return [{ kind: 'folded', title: `! ${command}${ending}`, text: output }];
  }
  if (message.role === 'summary')
    return [{ kind: 'folded', title: 'The history was summarised', text: message.text }];
  if (message.role !== 'assistant') return [{ kind: 'note', text: message.text }];
  return message.parts.flatMap((part): Block[] => {
    if (part.type === 'tool-call') return [callBlock(part), ...findingsOf(part)];
    if (part.text.trim() === '') return [];
    const text = part.text.trim();
    return [part.type === 'text' ? { kind: 'prose', text } : { kind: 'folded', title: 'Reasoning', text }];
  });
}

function callBlock(call: ToolCall): Block {
  const { title, subject, outcome, diff } = viewOf(call);
  const { status = 'running', text = '' } = call.result ?? {};
  const line = [`${title} ${subject ?? ''}`.trim(), status === 'ok' ? outcome : status]
    .filter(Boolean)
    .join(' · ');
  return { kind: 'folded', title: line, text: diff ?? text, isDiff: diff !== undefined };
}

/** What an edit's checks found. A call that shows no diff has them in its text. */
function findingsOf(call: ToolCall): Block[] {
  if (viewOf(call).diff === undefined) return [];
  const findings = verificationSchema.shape.findings.safeParse(Object(call.result?.output).findings).data;
  return (findings ?? []).map(({ path, line, message }) => ({
    kind: 'note',
    text: `${path}${line ? `:${line}` : ''}: ${message}`,
  }));
}

function endingOf(turn: Turn, readOutput: ReadOutput): Block[] {
  const { id, status, summary, files, verification, undone } = turn;
  const diff = files.length > 0 ? readOutput(diffPath(id))?.toString() : undefined;
  const ending =
    status === 'stuck' || status === 'failed' ? `${describeEnding(turn)}: ${summary}` : describeEnding(turn);
  const blocks: Block[] = [];
  if (verification)
    blocks.push({ kind: 'folded', title: `Checks: ${verification.status}`, text: verification.summary });
  if (diff)
    blocks.push({
      kind: 'folded',
      title: `${counted(files.length, 'file')} changed`,
      text: diff,
      isDiff: true,
    });
  return [...blocks, { kind: 'note', text: undone ? `${ending} · undone` : ending }];
}
