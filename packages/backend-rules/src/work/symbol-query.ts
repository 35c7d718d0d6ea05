import type { Definition, SymbolQuery } from '@kerf/insight/internal';
import { ValidationError } from '@kerf/schema';
import type { Intent } from '../sort/intent.ts';
import type { Job } from './job.ts';

/** What else people mean by each word. */
const ALSO: Record<string, string[]> = {
  function: ['method'],
  type: ['interface', 'class', 'enum'],
  variable: ['parameter', 'field'],
};

export function isOfKind(symbol: Definition, kind: string | undefined): boolean {
  return !kind || symbol.kind === kind || Boolean(ALSO[kind]?.includes(symbol.kind));
}

/** "The class total" never means a function of that name, and tells the two apart where there are both. */
export async function queryOf(
  { project, task }: Job,
  { name = '', kind, in: within }: Intent,
): Promise<SymbolQuery> {
  const query = { name, in: within };
  const all = kind ? await project.symbols(query, { signal: task.signal }) : [];
  if (all.length === 0) return query;
  const exact = all.filter((symbol) => symbol.kind === kind);
  const [first, ...others] = exact.length > 0 ? exact : all.filter((symbol) => isOfKind(symbol, kind));
  // Overloads are one symbol.
  if (first && others.every((other) => other.path === first.path && other.name === first.name))
    return { name: first.name, in: others.length > 0 ? first.path : `${first.path}:${first.line}` };
  const fault = first
    ? `${name} is ambiguous. Choose one with "in file:line":`
    : `No ${kind} is named ${name}. Found:`;
  const places = all
    .slice(0, 20)
    .map((symbol) => `${symbol.path}:${symbol.line} ${symbol.kind} ${symbol.name}`);
  throw new ValidationError([fault, ...places].join('\n  '));
}
