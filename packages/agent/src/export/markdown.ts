import { printable } from '@kerf/schema/text';
import type { Block } from './outline.ts';

/** Messages are Markdown already, and are quoted so that one left open can't swallow the rest. All else is literal. */
export function toMarkdown(blocks: readonly Block[]): string {
  return `${printable(blocks.map(markdownOf).join('\n\n'))}\n`;
}

function markdownOf(block: Block): string {
  switch (block.kind) {
    case 'title':
      return `# ${literal(block.text)}`;
    case 'heading':
      return `## ${literal(block.text)}`;
    case 'prose':
      return block.text.replace(/^/gm, '> ');
    case 'note':
      return `*${literal(block.text)}*`;
    case 'image':
      return `*Attached ${literal(block.text)}*`;
    case 'folded': {
      const title = `**${literal(block.title)}**`;
      if (block.text.trim() === '') return title;
      const longest = (block.text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
      const fence = '`'.repeat(longest + 1);
      return `${title}\n\n${fence}${block.isDiff ? 'diff' : ''}\n${block.text.trimEnd()}\n${fence}`;
    }
  }
}

function literal(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>&~|#]/g, '\\$&');
}
