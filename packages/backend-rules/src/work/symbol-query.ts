import { posix } from 'node:path';
import type { Definition, SymbolQuery } from '@kerf/insight';
import { ValidationError } from '@kerf/schema';
import type { Intent } from '../classify/intent.ts';
import type { RequestJob } from './job.ts';

/** What else people mean by each word. */
const ALSO: Record<string, string[]> = {
  function: ['method'],
  // A component's methods are often functions inside it.
  method: ['function'],
  type: ['interface', 'class', 'enum'],
  variable: ['parameter', 'field'],
};
const MAX_LISTED = 20;
const COMPONENT_FILE = /\.(vue|svelte|[cm]?[jt]sx?)$/;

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

/** The component or class that a request limits itself to. One that is a whole file has no `lines`. */
export interface Container {
  path: string;
  lines?: { first: number; last: number };
  /** The line that declares it. */
  signature?: string;
}

/** What `in` means when it is a name, as in "the Cart component" or "in Cart.tsx". `undefined` when it is a path. */
export async function findContainer(
  { project, task: { signal } }: RequestJob,
  { in: place, inComponent }: Intent,
): Promise<Container | undefined> {
  if (!place || /[/:]|^\.+$/.test(place)) return undefined;
  const files = await project.files({ signal });
  const isFolder = !inComponent && files.some((path) => path.startsWith(`${place}/`));
  if (isFolder || files.includes(place)) return undefined;

  const symbols = place.includes('.') ? [] : await project.symbols({ name: place }, { signal });
  const declared = symbols
    .filter(
      ({ match, line, endLine, kind }) => match !== 'text' && (endLine > line || /class|function/.test(kind)),
    )
    .map(({ path, line, endLine, signature }) => ({
      path,
      signature,
      lines: { first: line, last: endLine },
    }));
  // A file counts where it declares nothing of that name, as with a default export or a Vue component.
  const whole = files
    .filter((path) => posix.basename(path) === place || componentName(path) === plain(place))
    .filter(
      (path) =>
        !declared.some((one) => one.path === path) && !(declared.length > 0 && /\/index\.[jt]s$/.test(path)),
    )
    .map((path): Container => ({ path }));
  const [only, ...others] = [...declared, ...whole];
  if (only && others.length === 0) return only;
  if (!only) throw new ValidationError(`No file, component or class is named ${place}.`);
  const paths = [only, ...others]
    .slice(0, MAX_LISTED)
    .map(({ path, lines }) => `${path}:${lines?.first ?? 1}`);
  throw new ValidationError([`${place} is ambiguous. Name its file:`, ...paths].join('\n  '));
}

/** `UserCard.vue`, `user-card.tsx` and `UserCard/index.jsx` all hold the component UserCard. */
function componentName(path: string): string | undefined {
  if (!COMPONENT_FILE.test(path)) return undefined;
  const { name, dir } = posix.parse(path);
  return plain(name === 'index' ? posix.basename(dir) : name.replace(/\.component$/, ''));
}

function plain(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}
