import { posix } from 'node:path';
import type { TaskOutcome } from '@kerf/backend-contract';
import { type AskOptions, type DeadSymbol, dependentsByKind, type SymbolQuery } from '@kerf/insight';
import { ValidationError } from '@kerf/schema';
import type { Intent } from '../classify/intent.ts';
import { done, type Handler, look, type RequestJob } from './job.ts';
import { block, code, definitionLine, list, paragraphs, place, referenceLine } from './markdown.ts';
import { isOfKind, queryOf } from './symbol-query.ts';

async function answer(...call: Parameters<typeof look>): Promise<TaskOutcome> {
  return done((await look(...call)).text);
}

export const overview: Handler = (job) =>
  answer(job, 'project_map', {}, async (options) => {
    const { files, languages, packages } = await job.project.profile(options);
    const counts = Object.entries(languages).sort(([, a], [, b]) => b - a);
    const commands = packages.flatMap(({ directory, build, test }) =>
      [build, test].flatMap((command) => (command ? `${code(command)} in ${code(directory)}` : [])),
    );
    const text = paragraphs(
      list(
        `Files (${files.length})`,
        counts.map(([language, count]) => `${count} ${language}`),
      ),
      list('Checks', commands),
      'The most used files and symbols:',
      block(await job.project.map({}, options)),
    );
    return { text };
  });

/** A file or folder by its path, or a file by the end of its path where only one has it. */
async function pathOf(
  { project, task }: RequestJob,
  { name = '', kind, in: within }: Intent,
): Promise<string | undefined> {
  if (kind || within) return undefined;
  const files = await project.files({ signal: task.signal });
  const path = posix.relative(task.workspace.root, posix.resolve(task.workspace.root, name));
  if (files.some((file) => file === path || (name.includes('/') && file.startsWith(`${path}/`)))) return path;
  const endings = path.includes('.') ? files.filter((file) => file.endsWith(`/${path}`)) : [];
  if (endings.length < 2) return endings[0];
  throw new ValidationError([`${name} is ambiguous. Choose one:`, ...endings.slice(0, 20)].join('\n  '));
}

export const describe: Handler = async (job, intent) => {
  const path = await pathOf(job, intent);
  if (!path) return findUses(job, intent);
  return answer(job, 'find_symbol', { path }, async (options) => {
    const symbols = await job.project.symbols({ in: path }, options);
    const imports = (await job.project.importGraph(options)).get(path) ?? [];
    const text = paragraphs(
      list(`${code(path)} defines`, symbols.map(definitionLine)) || `${code(path)} defines no symbol.`,
      list(
        'It imports',
        imports.map((edge) => code(edge.path)),
      ),
      (await dependents(job, { name: path }, options)).text,
    );
    return { text };
  });
};

export const findUses: Handler = async (job, intent) => {
  if (await pathOf(job, intent)) return impact(job, intent);
  const query = await queryOf(job, intent);
  return answer(job, 'find_symbol', query, async (options) => {
    const { definitions, references } = await job.project.references(query, options);
    const name = code(query.name);
    const text = paragraphs(
      list(`${name} is defined at`, definitions.map(definitionLine)) ||
        `${name} is not defined in the project.`,
      list(`Uses (${references.length})`, references.map(referenceLine)) || 'Nothing uses it.',
    );
    return { text };
  });
};

export const impact: Handler = async (job, intent) => {
  const path = await pathOf(job, intent);
  const query = path ? { name: path } : await queryOf(job, intent);
  return answer(job, 'impact', { target: query.name, in: query.in }, (options) =>
    dependents(job, query, options),
  );
};

async function dependents(
  job: RequestJob,
  query: SymbolQuery,
  options: AskOptions,
): Promise<{ text: string; output: unknown }> {
  const output = await job.project.impact(query, options);
  const lists = dependentsByKind(output).map(({ title, paths }) => list(title, paths.map(code)));
  const head = lists.some(Boolean) ? 'These files depend on' : 'No other file depends on';
  return { text: paragraphs(`${head} ${code(query.name)}.`, ...lists, output.note), output };
}

export const trace: Handler = async (job, intent) => {
  const query = await queryOf(job, intent);
  return answer(job, 'trace', query, async (options) => {
    const { paths, truncated } = await job.project.trace(query, options);
    const lines = paths
      .filter((steps) => steps.length > 1)
      .map((steps) => steps.map((step) => `${code(step.name)} at ${place(step)}`).join(' → '));
    const found = list(`Calls that reach ${code(query.name)}`, lines) || `Nothing calls ${code(query.name)}.`;
    return { text: paragraphs(found, truncated && 'There are more.') };
  });
};

/** The dead symbols of the kind, and in the place, that the request names. */
export function deadSymbols(
  job: RequestJob,
  { kind, in: within }: Intent,
): Promise<{ text: string; dead: DeadSymbol[] }> {
  return look(job, 'find_dead_code', within ? { path: within } : {}, async (options) => {
    const inside =
      within && new Set((await job.project.symbols({ in: within }, options)).map(({ path }) => path));
    const dead = (await job.project.deadCode(options)).filter(
      (symbol) => isOfKind(symbol, kind) && (!inside || inside.has(symbol.path)),
    );
    const lines = dead.map((symbol) => `${place(symbol)} ${code(symbol.name)}: ${symbol.reason}`);
    return { text: list('Dead code', lines) || 'No dead code was found.', dead };
  });
}

export const findDead: Handler = async (job, intent) => done((await deadSymbols(job, intent)).text);

export const findCopies: Handler = (job) =>
  answer(job, 'find_duplicates', {}, async (options) => {
    const lines = (await job.project.duplicates({}, options)).map(
      ({ copies, reason }) =>
        `${copies.map((copy) => `${code(copy.name)} at ${place(copy)}`).join(', ')}: ${reason}`,
    );
    return { text: list('Duplicated logic', lines) || 'No duplicated logic was found.' };
  });
