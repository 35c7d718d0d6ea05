import type { RootContent } from 'hast';
import { common, createLowlight } from 'lowlight';
import { memo, type ReactNode } from 'react';

/** Past this, highlighting would hold up the page. */
const HIGHLIGHT_MAX_CHARS = 20_000;

const lowlight = createLowlight(common);

/** The grammars answer to most file extensions. */
export function languageOf(path: string): string {
  return path.split(/[./]/).at(-1) ?? '';
}

export const Highlight = memo(({ code, language }: { code: string; language: string }): ReactNode => {
  if (code.length > HIGHLIGHT_MAX_CHARS || !lowlight.registered(language)) return code;
  return lowlight.highlight(language, code).children.map(renderToken);
});

function renderToken(node: RootContent, position: number): ReactNode {
  if (node.type !== 'element') return node.type === 'text' ? node.value : null;
  return (
    <span key={position} className={(node.properties.className as string[]).join(' ')}>
      {node.children.map(renderToken)}
    </span>
  );
}
