import type { ChangeOptions, ChangeResult } from '@kerf/insight';
import { editFiles, type Splice, unifiedDiff } from '@kerf/sandbox/files';
import { ValidationError } from '@kerf/schema';
import { componentCode } from './component-code.ts';
import type { Container } from './container.ts';
import type { RequestJob } from './job.ts';

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const REACT_CLASS = /\bclass\b.*\bextends (React\.)?(Pure)?Component\b/;
/** React and Vue find these by their names. */
const LIFECYCLE =
  /^(constructor|render|state|props|context|setup|data|(UNSAFE_)?component(Did|Will).*|shouldComponentUpdate|get(Derived|Snapshot|Child).*|before[A-Z].*|created|(un)?mounted|updated|destroyed|(de)?activated|defaultProps|propTypes|contextType|displayName)$/;
const CONTEXT_CHARS = 200;

export interface ComponentRename extends Container {
  name: string;
  to: string;
}

/** One place where a name stands, with the code on each side. */
interface Occurrence {
  start: number;
  before: string;
  after: string;
}

/** Insight parses neither Vue nor Svelte, and can't tell which of a class's members React relies on. */
export function isBeyondInsight({ path, signature = '' }: Container): boolean {
  return /\.(vue|svelte)$/.test(path) || REACT_CLASS.test(signature);
}

/** Renames a component's own function in its script and its markup. It refuses wherever the name may mean more. */
export async function renameInComponent(
  { project, task: { workspace } }: RequestJob,
  rename: ComponentRename,
  { dryRun, signal }: ChangeOptions,
): Promise<ChangeResult> {
  const { path, name, to } = rename;
  const unfit = [name, to].find((word) => !IDENTIFIER.test(word) || LIFECYCLE.test(word));
  if (unfit !== undefined)
    throw new ValidationError(`${unfit} is not a name that a component is free to choose.`);

  const graph = await project.importGraph({ signal });
  for (const file of await project.filesMentioning([name], { signal })) {
    if (file !== path && !graph.get(file)?.some((edge) => edge.path === path)) continue;
    const text = Buffer.from(await workspace.readBytes(file)).toString();
    const isReached = occurrencesOf(name, text).some(
      (place) => isOthersMember(place) && (file !== path || /\b(current|ref)\??\.$/i.test(place.before)),
    );
    if (isReached) throw new ValidationError(`${file} may call ${name} through a ref. Nothing was changed.`);
  }

  let edits = 0;
  const splices = (text: string): Splice[] => {
    const places = placesToRename(text, rename);
    edits = places.length;
    return places.map(({ start }) => ({ start, end: start + name.length, text: to }));
  };
  const edited = await editFiles(workspace, [{ path, splices }], { dryRun, signal });
  const diff = edited.map(({ before, after }) => unifiedDiff(path, before, after)).join('');
  return {
    applied: !dryRun,
    files: [path],
    edits,
    diff,
    summary: `${dryRun ? 'Would rename' : 'Renamed'} ${name} to ${to} in ${path}.`,
  };
}

function placesToRename(text: string, rename: ComponentRename): Occurrence[] {
  const { path, name, to } = rename;
  const { script, markup } = componentCode(text, rename);
  const own = (word: string, code: string): Occurrence[] =>
    occurrencesOf(word, code).filter((place) => !isOthersMember(place));
  const lineOf = ({ start }: Occurrence): string => `${path}:${text.slice(0, start).split('\n').length}`;
  const [taken] = [...own(to, script), ...own(to, markup)];
  if (taken) throw new ValidationError(`${to} is already used at ${lineOf(taken)}. Choose another name.`);

  const inScript = own(name, script);
  const [definition, again] = inScript.filter((place) => isDeclaration(place) || isMethod(place));
  if (!definition) throw new ValidationError(`${path} defines no ${name}. Nothing was changed.`);
  const places = [...inScript, ...own(name, markup)].sort((a, b) => a.start - b.start);
  const isShared = (place: Occurrence): boolean =>
    /\bexport( async)? \w+$|defineExpose\([^)]*$/.test(place.before) ||
    (place !== definition && /[{,]$/.test(place.before) && place.after.startsWith(':'));
  const doubtful =
    again ??
    places.find(isShared) ??
    // A script reaches a method through `this`, so a bare name there is something else, or is taken from an object.
    inScript.find(
      (place) => !isDeclaration(definition) && place !== definition && !place.before.endsWith('.'),
    ) ??
    // Vue lets a watcher name its handler in a string.
    occurrencesOf(name, text).find(({ before }) => /\b(handler|watch)\b[^;]*:\s*['"]$/.test(before));
  if (!doubtful) return places;
  throw new ValidationError(
    `At ${lineOf(doubtful)}, ${name} may mean something else, or be relied on. Nothing was changed.`,
  );
}

function occurrencesOf(word: string, code: string): Occurrence[] {
  const pattern = new RegExp(
    `(?<![\\p{ID_Continue}$])${word.replaceAll('$', '\\$')}(?![\\p{ID_Continue}$])`,
    'gu',
  );
  return [...code.matchAll(pattern)].map(({ index: start }) => ({
    start,
    before: code.slice(Math.max(0, start - CONTEXT_CHARS), start).trimEnd(),
    after: code.slice(start + word.length, start + word.length + CONTEXT_CHARS).trimStart(),
  }));
}

function isDeclaration({ before }: Occurrence): boolean {
  return /\b(function|const|let|var)$/.test(before);
}

/** A method, or a field or key that holds a function. */
function isMethod({ before, after }: Occurrence): boolean {
  const holdsFunction =
    /^(\([^()]*\)\s*(:[^{;]+)?\{|[:=]\s*(async\b|function\b|(\([^()]*\)|\w+)\s*(:[^=;]+)?=>))/;
  return !before.endsWith('.') && holdsFunction.test(after);
}

/** `this` is often kept under another name. */
function isOthersMember({ before }: Occurrence): boolean {
  return before.endsWith('.') && !/(\.\.|(?<![\w$.])(_?this|that|self|vm)\??)\.$/.test(before);
}
