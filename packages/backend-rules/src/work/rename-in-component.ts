import type { ChangeOptions, ChangeResult } from '@kerf/insight';
import { editFiles, type Splice, unifiedDiff } from '@kerf/sandbox/files';
import { ValidationError } from '@kerf/schema';
import type { RequestJob } from './job.ts';
import type { Container } from './symbol-query.ts';

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const REACT_CLASS = /\bclass\b.*\bextends (React\.)?(Pure)?Component\b/;
/** React and Vue find these by their names. */
const LIFECYCLE =
  /^(constructor|render|state|props|context|setup|data|(UNSAFE_)?component(Did|Will).*|shouldComponentUpdate|get(Derived|Snapshot|Child).*|before[A-Z].*|created|(un)?mounted|updated|destroyed|(de)?activated|defaultProps|propTypes|contextType|displayName)$/;
const CONTEXT_CHARS = 200;
const SCRIPT = /<script\b[^>]*>[\s\S]*?<\/script>/g;
const STYLE_OR_COMMENT = /<style\b[\s\S]*?<\/style>|<!--[\s\S]*?-->/g;
/** An apostrophe in a word and the slashes of a URL are text in JSX, and open nothing. */
const COMMENT_OR_STRING =
  /(?<!:)\/\/.*|\/\*[\s\S]*?\*\/|(?<!\w)'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;
/** Where markup holds code: a directive's value or `{{ }}` in Vue, and `{ }` in Svelte. */
const VUE_EXPRESSION = /(?=["'])(?<=\s(?:[@:#]|v-)[^\s=>]{0,100}=)(?:"[^"]*"|'[^']*')|\{\{[\s\S]*?\}\}/g;
const SVELTE_EXPRESSION = /\{(?:[^{}]|\{[^{}]*\})*\}/g;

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

/** A component's code, in its script and in its markup. Each has spaces for all else, so that positions hold. */
function componentCode(text: string, { path, lines }: Container): { script: string; markup: string } {
  if (lines) {
    const inside = (line: string, index: number): string =>
      index + 1 >= lines.first && index < lines.last ? line : blank(line);
    return { script: withoutLiterals(text.split('\n').map(inside).join('\n')), markup: '' };
  }
  const markup = text.replace(SCRIPT, blank).replace(STYLE_OR_COMMENT, blank);
  return {
    script: only(SCRIPT, text),
    markup: only(path.endsWith('.vue') ? VUE_EXPRESSION : SVELTE_EXPRESSION, markup),
  };
}

function only(pattern: RegExp, text: string): string {
  let code = '';
  for (const { 0: part, index } of text.matchAll(pattern)) {
    // The first and last characters are the part's own marks, such as an attribute's quotes.
    code = `${code.padEnd(index)};${withoutLiterals(part.slice(1, -1))};`;
  }
  return code;
}

function withoutLiterals(code: string): string {
  return code.replace(COMMENT_OR_STRING, (part) => (/^`[^$]*\$/.test(part) ? part : blank(part)));
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}
