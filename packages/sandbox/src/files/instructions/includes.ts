const FENCE = /^\s*(?:(?:[-*+>]|\d+[.)])\s+)?(`{3,}|~{3,})(.*)$/;
/** Four spaces or a tab would make the line code. */
const INCLUDE = /^ {0,3}@(\S+)\s*$/;

/** The paths of a Markdown text's lone `@path` lines, in order, but for those in code. */
export function includesOf(markdown: string): string[] {
  if (!markdown.includes('@')) return [];
  const includes: string[] = [];
  let open: string | undefined;
  for (const line of markdown.split(/\r\n|\r|\n/)) {
    const [, fence, rest = ''] = FENCE.exec(line) ?? [];
    if (open) {
      if (fence?.startsWith(open) && rest.trim() === '') open = undefined;
    } else if (fence && !(fence.startsWith('`') && rest.includes('`'))) {
      open = fence;
    } else {
      const path = INCLUDE.exec(line)?.[1];
      if (path) includes.push(path);
    }
  }
  return includes;
}
