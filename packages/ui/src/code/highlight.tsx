import type { RootContent } from 'hast';
import { common, createLowlight } from 'lowlight';
import { memo, type ReactNode } from 'react';
import type { Span } from './changed-words.ts';

/** Past this, highlighting would hold up the page. */
const HIGHLIGHT_MAX_CHARS = 20_000;

const lowlight = createLowlight(common);

/** The grammars answer to most file extensions. */
export function languageOf(path: string): string {
  return path.split(/[./]/).at(-1) ?? '';
}

interface Props {
  code: string;
  language: string;
  /** In order, and apart. */
  marked?: readonly Span[];
}

export const Highlight = memo(({ code, language, marked = [] }: Props): ReactNode => {
  let offset = 0;
  function renderToken(node: RootContent, position: number): ReactNode {
    if (node.type === 'text') {
      offset += node.value.length;
      return withMarks(node.value, offset - node.value.length, marked);
    }
    return (
      node.type === 'element' && (
        <span key={position} className={(node.properties.className as string[]).join(' ')}>
          {node.children.map(renderToken)}
        </span>
      )
    );
  }
  if (code.length > HIGHLIGHT_MAX_CHARS || !lowlight.registered(language)) return withMarks(code, 0, marked);
  return lowlight.highlight(language, code).children.map(renderToken);
});

/** `text` stands at `offset` in the code that the spans count in. */
function withMarks(text: string, offset: number, marked: readonly Span[]): ReactNode {
  if (marked.length === 0) return text;
  const cuts = [0, ...marked.flat().map((at) => Math.max(0, at - offset))];
  return cuts.map((cut, position) => {
    const piece = text.slice(cut, cuts[position + 1]);
    return position % 2 === 1 && piece ? <mark key={cut}>{piece}</mark> : piece;
  });
}
