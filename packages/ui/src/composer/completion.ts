import type { CommandInfo } from '@kerf/schema';
import { useEffect, useState } from 'react';
import type { Option } from '../app/option-list.tsx';
import { useServer } from '../app/server.ts';
import { useSessionStore } from '../thread/session-store.ts';

export interface Completion extends Option {
  /** What stands before the caret once it is chosen. */
  head: string;
}

/** The commands or files that could finish what stands before the caret. */
export function useCompletions(head: string): Completion[] {
  const name = /^\/([\w:-]*)$/.exec(head)?.[1];
  const query = /(?:^|\s)@([^\s"]{0,200})$/.exec(head.slice(-300))?.[1];
  const commands = useCommandList(name !== undefined);
  const files = useFiles(query);
  if (name !== undefined) {
    const rank = (each: CommandInfo): number => (each.name === name ? 0 : each.name.startsWith(name) ? 1 : 2);
    return commands
      .filter((each) => each.name.includes(name))
      .toSorted((a, b) => rank(a) - rank(b))
      .map((each) => ({ label: `/${each.name}`, description: each.description, head: `/${each.name} ` }));
  }
  if (query === undefined) return [];
  const before = head.slice(0, head.length - query.length);
  return files.map((path) => {
    const cut = path.lastIndexOf('/', path.length - 2) + 1;
    const mention = /\s/.test(path) ? `"${path}"` : path;
    return { label: path.slice(cut), description: path.slice(0, cut), head: `${before}${mention} ` };
  });
}

function useCommandList(isWanted: boolean): CommandInfo[] {
  const { client } = useServer();
  const { id } = useSessionStore();
  const [commands, setCommands] = useState<CommandInfo[]>([]);
  useEffect(() => {
    // Without the list, a command still runs, and says what is wrong.
    if (isWanted) client.commands(id).then(setCommands, () => {});
  }, [client, id, isWanted]);
  return commands;
}

/** The folder's files that match `query`. Those of the last query stay until the answer comes. */
export function useFiles(query: string | undefined): string[] {
  const { client } = useServer();
  const { id } = useSessionStore();
  const [files, setFiles] = useState<string[]>([]);
  useEffect(() => {
    if (query === undefined) return setFiles((before) => (before.length > 0 ? [] : before));
    let current = true;
    client.findFiles(id, { query }).then(
      (found) => current && setFiles(found),
      () => {},
    );
    return () => {
      current = false;
    };
  }, [client, id, query]);
  return files;
}
