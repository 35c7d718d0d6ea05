import type { AutocompleteItem, AutocompleteProvider } from '@earendil-works/pi-tui';
import { oneLine, printable } from '../printable.ts';

export interface CompletionSources {
  commands(): Promise<readonly { name: string; description: string; argumentHint?: string }[]>;
  /** Paths that match `query`, the best first. */
  findFiles(query: string): Promise<readonly string[]>;
}

const COMMAND = /^\/[^\s/]*$/;
const MENTION = /(?<=^|[\s([{,;])@("[^"]*|[^\s"]*)$/;

/** Completes `/` at the start of a message, and `@` anywhere in it. */
export function completion({ commands, findFiles }: CompletionSources): AutocompleteProvider {
  let offeredFor = '';

  async function commandItems(typed: string): Promise<AutocompleteItem[]> {
    const query = typed.slice(1).toLowerCase();
    const place = ({ name }: { name: string }): number => name.toLowerCase().indexOf(query);
    return (await commands())
      .filter((command) => place(command) >= 0)
      .sort((a, b) => Math.sign(place(a)) - Math.sign(place(b)))
      .map(({ name, description, argumentHint }) => ({
        value: `/${oneLine(name)}`,
        label: `/${oneLine(name)}`,
        description: oneLine([description, argumentHint].filter(Boolean).join(' · '), 200),
      }));
  }

  async function fileItems(typed: string): Promise<AutocompleteItem[]> {
    const paths = await findFiles(typed.replace(/^@"?/, ''));
    // A path that is typed in full needs no list, so Enter sends the message.
    if (paths.includes(typed.slice(1))) return [];
    return paths
      .filter((path) => printable(path) === path && !/["\n\t]/.test(path))
      .map((path) => ({ value: /\s/.test(path) ? `@"${path}"` : `@${path}`, label: path }));
  }

  return {
    async getSuggestions(lines, line, column) {
      const before = lines[line]?.slice(0, column) ?? '';
      const isCommand = line === 0 && COMMAND.test(before);
      const prefix = isCommand ? before : MENTION.exec(before)?.[0];
      if (prefix === undefined) return null;
      // The editor stops completing for good after a rejection.
      const items = await (isCommand ? commandItems(prefix) : fileItems(prefix)).catch(() => []);
      offeredFor = prefix;
      return { items, prefix };
    },
    applyCompletion(lines, cursorLine, cursorCol, { value }, prefix) {
      // Keys came faster than the list. A command that was never meant must not run.
      if (prefix !== offeredFor && !value.startsWith(prefix)) return { lines, cursorLine, cursorCol };
      const line = lines[cursorLine] ?? '';
      const before = `${line.slice(0, cursorCol - prefix.length)}${value}${value.endsWith('/') ? '' : ' '}`;
      return {
        lines: lines.with(cursorLine, before + line.slice(cursorCol)),
        cursorLine,
        cursorCol: before.length,
      };
    },
  };
}
