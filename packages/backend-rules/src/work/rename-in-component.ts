import type { ChangeOptions, ChangeResult } from '@kerf/insight/internal';
import { editFiles, type Splice, unifiedDiff } from '@kerf/sandbox/internal';
import { ValidationError } from '@kerf/schema';
import type { Job } from './job.ts';

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const SCRIPT = /<script\b[^>]*>[\s\S]*?<\/script>/g;
/** Comments and strings, but for a template literal with code in it. */
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`[^`$]*`/g;
/** Where markup holds code: a directive's value or `{{ }}` in Vue, and `{ }` in Svelte. */
const EXPRESSION = {
  vue: /(?<=\s(?:[@:#]|v-)[^\s=>]{0,100}=)(?:"[^"]*"|'[^']*')|\{\{[\s\S]*?\}\}/g,
  svelte: /\{(?:[^{}]|\{[^{}]*\})*\}/g,
};

export interface ComponentRename {
  path: string;
  name: string;
  to: string;
}

/** Insight parses neither, so it can't rename in them. */
export function isSingleFileComponent(path: string): boolean {
  return /\.(vue|svelte)$/.test(path);
}

/** Renames a component's own function in its script and its markup. It refuses wherever the name may mean more. */
export async function renameInComponent(
  { project, task: { workspace } }: Job,
  rename: ComponentRename,
  { dryRun, signal }: ChangeOptions,
): Promise<ChangeResult> {
  const { path, name, to } = rename;
  const invalid = [name, to].find((word) => !IDENTIFIER.test(word));
  if (invalid !== undefined) throw new ValidationError(`${invalid} is not a valid name.`);
  const { imports } = await project.importGraph({ signal });
  const users = (await project.filesMentioning([name], { signal })).filter((file) =>
    imports.get(file)?.includes(path),
  );
  for (const user of users) {
    const text = Buffer.from(await workspace.readBytes(user)).toString();
    if (placesOf(name, text).some((start) => isOthersMember(text, start))) {
      throw new ValidationError(
        `${user} may call ${name} through a reference to the component. Nothing was changed.`,
      );
    }
  }
  const edited = await editFiles(workspace, [{ path, splices: (text) => planRename(text, rename) }], {
    dryRun,
    signal,
  });
  const diff = edited.map(({ before, after }) => unifiedDiff(path, before, after)).join('');
  return { summary: `Renamed ${name} to ${to} in ${path}.`, files: [path], diff };
}

function planRename(text: string, { path, name, to }: ComponentRename): Splice[] {
  const code = codeOf(text, path.endsWith('.vue') ? 'vue' : 'svelte');
  const own = (word: string): number[] =>
    placesOf(word, code).filter((start) => !isOthersMember(code, start));
  const lineOf = (start: number): string => `${path}:${text.slice(0, start).split('\n').length}`;
  const [taken] = own(to);
  if (taken !== undefined)
    throw new ValidationError(`${to} is already used at ${lineOf(taken)}. Choose another name.`);

  const places = own(name);
  const sides = places.map((start) => ({
    start,
    before: code.slice(Math.max(0, start - 200), start).trimEnd(),
    after: code.slice(start + name.length, start + name.length + 200).trimStart(),
  }));
  const definitions = sides.filter(
    ({ before, after }) =>
      /\b(function|const|let|var)$/.test(before) ||
      (/([{,]|async)$/.test(before) &&
        /^(\([^()]*\)\s*(:[^{;]+)?\{|:\s*(async\b|function\b|\([^()]*\)\s*=>))/.test(after)),
  );
  if (definitions.length !== 1) {
    const how = definitions.length === 0 ? 'does not define' : 'more than once defines';
    throw new ValidationError(`${path} ${how} ${name}. Nothing was changed.`);
  }
  // An export, a key, or a string such as a watcher's handler is a name that something else relies on.
  const shared = sides.find(
    (side) =>
      /\bexport( async)? \w+$|defineExpose\([^)]*$/.test(side.before) ||
      (side !== definitions[0] && /[{,]$/.test(side.before) && side.after.startsWith(':')),
  );
  const quoted = placesOf(name, text).find(
    (start) =>
      !places.includes(start) &&
      /(handler|watch)\b[^;]{0,200}['"]$/.test(text.slice(Math.max(0, start - 200), start)),
  );
  const doubtful = shared?.start ?? quoted;
  if (doubtful !== undefined) {
    throw new ValidationError(
      `At ${lineOf(doubtful)}, ${name} may be a name that other code relies on. Nothing was changed.`,
    );
  }
  return places.map((start) => ({ start, end: start + name.length, text: to }));
}

/** The text with spaces in place of all that is not code, so that positions stay as they are. */
function codeOf(text: string, format: keyof typeof EXPRESSION): string {
  const blank = (part: string): string => ' '.repeat(part.length);
  const markup = text.replace(SCRIPT, blank).replace(/<style\b[\s\S]*?<\/style>|<!--[\s\S]*?-->/g, blank);
  const parts = [...text.matchAll(SCRIPT), ...markup.matchAll(EXPRESSION[format])].sort(
    (a, b) => a.index - b.index,
  );
  let code = '';
  for (const { 0: part, index } of parts) {
    code = `${code.padEnd(index)};${part.slice(1, -1).replace(NOT_CODE, blank)};`;
  }
  return code;
}

function placesOf(word: string, text: string): number[] {
  const pattern = new RegExp(
    `(?<![\\p{ID_Continue}$])${word.replaceAll('$', '\\$')}(?![\\p{ID_Continue}$])`,
    'gu',
  );
  return [...text.matchAll(pattern)].map(({ index }) => index);
}

/** `this` is often kept under another name. */
function isOthersMember(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - 20), start);
  return before.endsWith('.') && !/(\.\.|(?<![\w$.])(_?this|that|self|vm)\??)\.$/.test(before);
}
