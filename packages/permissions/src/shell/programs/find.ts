import { posix } from 'node:path';
import { isFree, resourceOf } from '../../folder.ts';
import { listNames } from '../listing.ts';
import { isKnown, type Output, unknown, type Value } from '../value.ts';
import { type Invocation, orHere } from './program.ts';
import { runOnEach } from './wrappers.ts';
import { flagRemoval } from './writers.ts';

const WITH_VALUE =
  /^-(i?(name|path|regex|wholename|lname)|x?type|m(ax|in)depth|[acm](time|min)|size|perm|newer|user|group|regextype|links)$/;
const WITHOUT_VALUE = /^([()!]|-(not|o|or|a|and|prune|empty|depth|true|false|xdev|executable|readable))$/;

interface Expression {
  /** The same search, with each action turned into a print. `undefined` if it holds anything that is not known to be safe. */
  search: string[] | undefined;
  commands: Value[][];
  written: Value[];
}

/** What `find` would act on is found by running its tests alone. */
export async function find(invocation: Invocation): Promise<Output> {
  const { args, command, trace, use } = invocation;
  const texts = args.map(({ text }) => text);
  const first = indexOr(texts, (text) => !/^-[HLPE]$/.test(text));
  const end = indexOr(texts, (text, index) => index >= first && /^[-(!]/.test(text));
  const starts = orHere(args.slice(first, end));
  const { search, commands, written } = readExpression(args.slice(end));
  use('name', starts);
  use('edit', written);

  const { folder } = trace.site;
  const places = starts.map(({ text }) => resourceOf(folder, posix.resolve(command.cwd, text)));
  const isNear =
    starts.every(isKnown) && places.every((place) => !posix.isAbsolute(place) || isFree(folder, place));
  const argv = search && ['find', ...texts.slice(0, first), ...starts.map(({ text }) => text), ...search];
  const found: Output = async () =>
    (argv && isNear ? await listNames(trace.site, argv, command.cwd) : undefined)?.map((text) => ({ text }));

  const deletes = texts.includes('-delete');
  const items = deletes || commands.length > 0 ? ((await found()) ?? [unknown('{}')]) : [];
  for (const each of commands) await runOnEach(invocation, each, '{}', items);
  if (deletes) {
    command.changes = true;
    use('edit', items, { keepsLink: true, destroys: true });
    if (!texts.some((text) => /^-(i?(name|path|regex)|empty|[acm](time|min)|size|newer)$/.test(text)))
      flagRemoval(invocation);
  }
  return commands.length > 0 || texts.some((text) => /^-(printf|ls)$/.test(text))
    ? async () => undefined
    : found;
}

function readExpression(args: readonly Value[]): Expression {
  const search: string[] = [];
  const commands: Value[][] = [];
  const written: Value[] = [];
  let safe = true;
  let acts = false;
  for (let index = 0; index < args.length; index++) {
    const text = args[index]?.text ?? '';
    const value = args[index + 1];
    if (/^-(exec|ok)(dir)?$/.test(text)) {
      const rest = args.slice(index + 1);
      const length = indexOr(
        rest,
        (arg, at) => arg.text === ';' || (arg.text === '+' && rest[at - 1]?.text === '{}'),
      );
      commands.push(rest.slice(0, length));
      index += length + 1;
    } else if (/^-(fprint[0f]?|fls|printf)$/.test(text) && value) {
      if (text !== '-printf') written.push(value);
      index += text === '-fprintf' ? 2 : 1;
    } else if (!/^-(delete|print0?|ls)$/.test(text)) {
      const takesValue = WITH_VALUE.test(text) && value !== undefined;
      safe &&= takesValue ? isKnown(value) : WITHOUT_VALUE.test(text);
      search.push(text, ...(takesValue ? [value.text] : []));
      index += Number(takesValue);
      continue;
    }
    acts = true;
    search.push('-print0');
  }
  const whole = acts ? search : [...(search.length > 0 ? ['(', ...search, ')'] : []), '-print0'];
  return { search: safe ? whole : undefined, commands, written };
}

function indexOr<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number {
  const index = items.findIndex(test);
  return index < 0 ? items.length : index;
}
