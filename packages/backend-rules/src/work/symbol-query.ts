import type { Definition, SymbolQuery } from '@kerf/insight';
import { ValidationError } from '@kerf/schema';
import type { Intent } from '../classify/intent.ts';
import { type Container, findContainer } from './container.ts';
import type { RequestJob } from './job.ts';

/** What else people mean by each word. */
const ALSO: Record<string, string[]> = {
  function: ['method'],
  // A component's methods are often functions inside it.
  method: ['function'],
  type: ['interface', 'class', 'enum'],
  variable: ['parameter', 'field'],
};

export function isOfKind(symbol: Definition, kind: string | undefined): boolean {
  return !kind || symbol.kind === kind || Boolean(ALSO[kind]?.includes(symbol.kind));
}

function isInside({ lines }: Container, { line }: Definition): boolean {
  return !lines || (lines.first <= line && line <= lines.last);
}

/** "The class total" never means a function of that name, and tells the two apart where there are both. */
export async function queryOf(job: RequestJob, intent: Intent): Promise<SymbolQuery> {
  const { name = '', kind } = intent;
  const container = await findContainer(job, intent);
  const query = { name, in: container?.path ?? intent.in };
  const named = kind || container ? await job.project.symbols(query, { signal: job.task.signal }) : [];
  const all = container ? named.filter((symbol) => isInside(container, symbol)) : named;
  if (container && all.length === 0) throw new ValidationError(`${intent.in} defines no ${name}.`);
  if (all.length === 0) return query;
  const exact = all.filter((symbol) => symbol.kind === kind);
  // In a component, a handler may be a field or a variable that holds a function, as with `useCallback`.
  const alike = all.filter(
    (symbol) => isOfKind(symbol, kind) || (container && /^(field|variable)$/.test(symbol.kind)),
  );
  const [first, ...others] = exact.length > 0 ? exact : alike;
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
