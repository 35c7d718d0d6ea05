import type { ToolCall as AcpToolCall, ToolCallContent } from '@agentclientprotocol/sdk';
import { type ToolCall, viewOf } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { cutText } from '@kerf/schema/text';
import { parsePatch } from 'diff';
import type { Editor } from './editor.ts';

const TITLE_MAX_CHARS = 200;

/** A call as an editor shows it, drawn from its tool's own description. */
export function toolCallOf(call: ToolCall, pathOf: Editor['pathOf']): AcpToolCall {
  const { callID, tool, input, started, result } = call;
  const { kind, title, subject = '', locations, edits = [], diff, failed } = viewOf(call);
  const isOk = result?.status === 'ok';
  const asked = edits.map((edit): ToolCallContent => ({ type: 'diff', ...edit, path: pathOf(edit.path) }));
  const made = diff === undefined ? [] : diffContent(diff, pathOf);
  const changes = result && !isOk ? [] : made.length > 0 ? made : asked;
  const places = locations ?? edits;
  return {
    toolCallId: callID,
    name: tool,
    title: cutText(`${title} ${subject}`.trim(), TITLE_MAX_CHARS),
    kind,
    status: result ? (isOk && !failed ? 'completed' : 'failed') : started ? 'in_progress' : 'pending',
    locations: places.map((place) => ({
      path: pathOf(place.path),
      line: 'line' in place ? place.line : undefined,
    })),
    content: [...changes, ...(result?.text ? [literal(result.text)] : [])],
    rawInput: input,
  };
}

/** Each hunk of a unified diff, as the text before and after. */
export function diffContent(diff: string, pathOf: Editor['pathOf']): ToolCallContent[] {
  return (unlessThrown(() => parsePatch(diff)) ?? []).flatMap(({ oldFileName, newFileName, hunks }) => {
    const name = (newFileName === '/dev/null' ? oldFileName : newFileName) ?? '';
    const path = pathOf(name.replace(/^[ab]\//, ''));
    return hunks.map(({ lines }): ToolCallContent => {
      const without = (sign: string): string =>
        lines
          .map((line, index) =>
            line[0] === sign || line[0] === '\\'
              ? ''
              : line.slice(1) + (lines[index + 1]?.[0] === '\\' ? '' : '\n'),
          )
          .join('');
      return {
        type: 'diff',
        path,
        oldText: oldFileName === '/dev/null' ? null : without('+'),
        newText: without('-'),
      };
    });
  });
}

export function literal(text: string): ToolCallContent {
  return { type: 'content', content: { type: 'text', text: fenced(text) } };
}

/** Editors draw text as Markdown, where an image in a file or a page would be fetched. */
export function fenced(text: string, language = ''): string {
  const fence = '`'.repeat(
    (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1,
  );
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
