import { printable } from '@kerf/schema/text';
import type { Block } from './outline.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const STYLE = `:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h2 { font-size: 1rem; margin: 1.75rem 0 0.25rem; }
p { white-space: pre-wrap; margin: 0.5rem 0; }
.note, summary { color: light-dark(#57606a, #9da7b1); font-size: 0.875rem; }
summary { cursor: pointer; font-family: ui-monospace, monospace; }
pre { overflow-x: auto; padding: 0.75rem; border-radius: 6px; font-size: 0.8125rem; background: light-dark(#f6f8fa, #1b2027); }
ins, del { text-decoration: none; }
ins { color: light-dark(#116329, #7ee787); }
del { color: light-dark(#a40e26, #ffa198); }
img { max-width: 100%; }`;

/** One file that loads and runs nothing, in which all text stays text. */
export function toHtml(blocks: readonly Block[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(blocks[0]?.text ?? '')}</title>
<style>${STYLE}</style>
<main>
${blocks.map(htmlOf).join('\n')}
</main>
</html>
`;
}

function htmlOf(block: Block): string {
  const text = escapeHtml(block.text);
  switch (block.kind) {
    case 'title':
      return `<h1>${text}</h1>`;
    case 'heading':
      return `<h2>${text}</h2>`;
    case 'prose':
      return `<p>${text}</p>`;
    case 'note':
      return `<p class="note">${text}</p>`;
    case 'image':
      return `<img alt="${text}" src="data:${escapeHtml(block.mediaType)};base64,${block.bytes.toString('base64')}">`;
    case 'folded': {
      const body = block.isDiff
        ? text.replace(/^\+.*/gm, '<ins>$&</ins>').replace(/^-.*/gm, '<del>$&</del>')
        : text;
      return `<details><summary>${escapeHtml(block.title)}</summary><pre>\n${body}</pre></details>`;
    }
  }
}

function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
