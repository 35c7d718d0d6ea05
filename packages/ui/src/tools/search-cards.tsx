import { FolderTree, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { counted } from '../app/format.ts';
import { DiffLines } from '../code/diff-view.tsx';
import { type CardMaker, inputText, outputOf } from './card.ts';

/** More matches than this stay folded away. */
const OPEN_MAX_MATCHES = 8;

const matchSchema = z.object({ path: z.string(), line: z.number(), text: z.string() });
const matchesSchema = z.object({ matches: z.array(matchSchema), truncated: z.boolean() });
const filesSchema = z.object({ files: z.array(z.string()), truncated: z.boolean() });

export const searchCard: CardMaker = (call) => {
  const card = { icon: Search, verb: 'Search', subject: inputText(call, 'pattern') };
  const found = outputOf(call, matchesSchema);
  if (!found) return card;
  const { matches, truncated } = found;
  if (matches.length === 0) return { ...card, outcome: 'no match' };
  return {
    ...card,
    outcome: `${truncated ? 'first ' : ''}${counted(matches.length, 'match', 'matches')}`,
    body: <Matches matches={matches} />,
    open: matches.length <= OPEN_MAX_MATCHES,
  };
};

export function listCard(verb: string): CardMaker {
  return (call) => {
    const found = outputOf(call, filesSchema);
    return {
      icon: FolderTree,
      verb,
      subject: inputText(call, 'pattern', 'path'),
      outcome: found && `${found.truncated ? 'first ' : ''}${counted(found.files.length, 'file')}`,
    };
  };
}

function Matches({ matches }: { matches: z.infer<typeof matchSchema>[] }): ReactNode {
  return [...Map.groupBy(matches, ({ path }) => path)].map(([path, group]) => (
    <div key={path} className="matches">
      <p className="mono muted">{path}</p>
      <DiffLines
        path={path}
        lines={group.map(({ line, text }) => ({ kind: 'same', number: line, text: text.trim() }))}
        atFirst={20}
      />
    </div>
  ));
}
