import type { ToolCall } from '@kerf/schema';
import { todoSchema } from '@kerf/schema';
import { Braces, Globe, ListChecks, type LucideIcon, MapIcon, Wrench } from 'lucide-react';
import { z } from 'zod';
import { Output } from '../code/code-block.tsx';
import { PatchView } from '../code/diff-view.tsx';
import { TodoItems } from '../thread/todo-list.tsx';
import { type Card, type CardMaker, inputText, outputOf } from './card.ts';
import { commandCard, jobCard } from './command-cards.tsx';
import { editCard, gitDiffCard, readCard, writeCard } from './file-cards.tsx';
import { impactCard, renameCard, verifyCard } from './insight-cards.tsx';
import { listCard, searchCard } from './search-cards.tsx';

const todosSchema = z.object({ todos: z.array(todoSchema) });

const todoCard: CardMaker = ({ input }) => {
  const todos = todosSchema.safeParse(input).data?.todos;
  return todos && { icon: ListChecks, verb: 'Update the to-do list', body: <TodoItems todos={todos} /> };
};

function plainCard(icon: LucideIcon, verb: string, field: string): CardMaker {
  return (call) => ({ icon, verb, subject: inputText(call, field) });
}

const MAKERS = new Map<string, CardMaker>([
  ['read_file', readCard],
  ['write_file', writeCard],
  ['edit_file', editCard],
  ['multi_edit', editCard],
  ['git_diff', gitDiffCard],
  ['grep', searchCard],
  ['glob', listCard('Find files')],
  ['list_files', listCard('List files')],
  ['bash', commandCard],
  ['bash_output', jobCard('Check job')],
  ['bash_kill', jobCard('End job')],
  ['project_map', plainCard(MapIcon, 'Map the project', 'path')],
  ['find_symbol', plainCard(Braces, 'Find symbol', 'name')],
  ['impact', impactCard],
  ['rename_symbol', renameCard],
  ['verify', verifyCard],
  ['web_fetch', plainCard(Globe, 'Fetch', 'url')],
  ['todowrite', todoCard],
]);

/** A tool that has no card of its own shows its diff, or else its input and its result as text. */
export function cardOf(call: ToolCall): Card {
  const card = MAKERS.get(call.tool)?.(call);
  if (card) return card;
  const plain = {
    icon: Wrench,
    verb: inWords(call.tool),
    subject: inputText(call, ...Object.keys(Object(call.input))),
  };
  const diff = outputOf(call, z.object({ diff: z.string() }))?.diff;
  if (diff) return { ...plain, body: <PatchView patch={diff} /> };
  const text = [JSON.stringify(call.input, null, 2), call.result?.text].filter(Boolean).join('\n\n');
  return { ...plain, body: <Output text={text} /> };
}

/** `find_dead_code` reads as "Find dead code". Any other kind of name stays as it is. */
function inWords(tool: string): string {
  if (!/^[a-z]+(_[a-z]+)*$/.test(tool)) return tool;
  return tool.charAt(0).toUpperCase() + tool.slice(1).replaceAll('_', ' ');
}
