import { posix } from 'node:path';
import type { TaskOutcome } from '@kerf/backend-contract';
import type { ImportWords } from '@kerf/insight';
import { ValidationError } from '@kerf/schema';
import { done, type Handler, look, type RequestJob, stuck } from './job.ts';
import { locateError } from './locate-error.ts';
import { makeChange } from './make-change.ts';
import { paragraphs, withPlaces } from './markdown.ts';
import { runChecks } from './run-checks.ts';
import { abilities } from './uncovered.ts';

const MAX_WORDS = 50;
const ABOUT_IMPORTS = /export|import|module|resolve/i;
const FROM_PYTHON = /\b(Import|ModuleNotFound|Attribute)Error\b|\.pyi?\b/;
const NO_SURE_FIX = 'The only sure fix without a model is for the import of a moved or renamed export.';

export const fixImports: Handler = async (job) =>
  (await mendImports(job, undefined)) ?? done('No import in JavaScript, TypeScript or Python is broken.');

export const fixError: Handler = async (job, { text: error }) => {
  const { text: found } = await look(job, 'locate_error', {}, async (options) => ({
    text: await locateError(job.project, error, options),
  }));
  const mended = await mendImports(job, importedWords(error));
  if (mended && !job.question) return { ...mended, summary: paragraphs(found, mended.summary) };
  // The words around the error were not understood, so they can't count as answered.
  const advice = mended?.status === 'done' && 'To have it mended, paste the error alone.';
  return stuck(paragraphs(found, mended?.summary ?? NO_SURE_FIX, advice || abilities(job)));
};

/** Runs the checks, and takes their failure as a pasted error. */
export async function fixChecks(job: RequestJob, mode: 'quick' | 'full'): Promise<TaskOutcome> {
  const first = await runChecks(job, mode);
  if (first.verification?.status !== 'failed') return first;
  const { checks, findings } = first.verification;
  const error = [
    ...findings.map(({ path, line, message }) => `${path}:${line}: ${message}`),
    ...checks.flatMap(({ status, detail }) => (status === 'failed' ? (detail ?? []) : [])),
  ].join('\n');
  const fixed = await fixError(job, { action: 'fixError', text: error });
  if (fixed.status === 'stuck')
    return { ...first, ...fixed, summary: paragraphs(first.summary, fixed.summary) };
  const last = await runChecks(job, mode);
  return { ...last, summary: paragraphs(fixed.summary, last.summary) };
}

/** The names and files that an error about an import may mean, in the language that it comes from. */
function importedWords(error: string): ImportWords {
  const lines = error.split('\n').filter((line) => ABOUT_IMPORTS.test(line));
  const { script = [], python = [] } = Object.groupBy(lines, (line) =>
    FROM_PYTHON.test(line) ? 'python' : 'script',
  );
  return { script: quotedIn(script), python: quotedIn(python) };
}

function quotedIn(lines: readonly string[]): string[] {
  const quoted = lines.flatMap((line) => line.match(/(?<=['"‘“`])[^\s'"’”`]+(?=['"’”`])/g) ?? []);
  const stems = quoted.map((word) => posix.basename(word).split('.')[0] ?? '');
  return [...new Set(stems)].filter(Boolean).slice(0, MAX_WORDS);
}

/** `undefined` when no such import is broken. */
async function mendImports(
  job: RequestJob,
  words: ImportWords | undefined,
): Promise<TaskOutcome | undefined> {
  const nothingBroken = new ValidationError('No import is broken.');
  return makeChange(job, {
    tool: 'mend_imports',
    input: {},
    apply: async (options) =>
      (await job.project.mendImports(words, options)) ?? Promise.reject(nothingBroken),
  }).catch((error: unknown) => {
    if (!(error instanceof ValidationError)) throw error;
    return error === nothingBroken ? undefined : stuck(withPlaces(error.message));
  });
}
