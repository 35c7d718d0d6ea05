import type { TaskOutcome } from '@kerf/backend-contract';
import type { AskOptions, Project } from '@kerf/insight';
import { ToolDeniedError } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { look, type RequestJob, stuck } from './job.ts';
import { code, definitionLine, list, paragraphs } from './markdown.ts';

const MAX_READ_CHARS = 2000;
const MAX_QUOTED_CHARS = 200;
const MAX_NAMES = 12;
const MAX_FOUND = 10;

export const EXAMPLES: Record<string, string[]> = {
  explain: ['explain this project', 'who uses total?', 'trace total', 'find duplicates'],
  impact: ['what breaks if I change src/cart.ts?'],
  refactor: ['rename total to sum', '把 total 重命名为 sum', 'remove dead code', 'merge duplicates'],
  test: ['run the tests', 'run the build'],
  fix: ['fix the imports', 'fix the tests'],
};

export function abilities({ settings }: RequestJob): string {
  const lines = Object.entries(EXAMPLES).map(
    ([kind, all]) => `${kind}: ${all.map((one) => `"${one}"`).join(', ')}`,
  );
  return paragraphs(
    list('With no model, Kerf takes a pasted error, and requests like these', lines),
    `Anything else needs a model. ${settings.modelAdvice}`,
  );
}

/** Explains what was not understood, what the request's words match in the project, and what else to try. */
export async function uncovered(job: RequestJob, request: string, clause: string): Promise<TaskOutcome> {
  const { text: found } = await look(job, 'find_mentions', {}, async (options) => ({
    text: await mentioned(job.project, cutText(request, MAX_READ_CHARS), options),
  })).catch((error: unknown) => {
    if (error instanceof ToolDeniedError) return { text: '' };
    throw error;
  });
  const head = `No rule covers ${code(cutText(clause.trim(), MAX_QUOTED_CHARS))}, so nothing was done.`;
  return stuck(paragraphs(head, found, abilities(job)));
}

async function mentioned(project: Project, request: string, options: AskOptions): Promise<string> {
  const words = [...new Set(request.match(/[\w$][\w$./-]+[\w$]/g))];
  const paths = (await project.files(options)).filter((path) =>
    words.some((word) => `/${path}`.endsWith(`/${word}`)),
  );
  const looksLikeCode = (word: string): number =>
    Number(/.[A-Z_.]/.test(word) || request.includes(`${word}(`));
  const names = words
    .filter((word) => /^[\w$]+(\.[\w$]+)?$/.test(word) && word.length <= MAX_QUOTED_CHARS)
    .sort((a, b) => looksLikeCode(b) - looksLikeCode(a));
  const lines = paths.map(code);
  for (const name of names.slice(0, MAX_NAMES)) {
    const symbols = await project.symbols({ name }, options);
    lines.push(
      ...symbols
        .filter(
          ({ kind, exported }) => exported || looksLikeCode(name) || !/variable|parameter|field/.test(kind),
        )
        .slice(0, 3)
        .map(definitionLine),
    );
  }
  return (
    list('Its words lead to', lines.slice(0, MAX_FOUND)) || 'It names no file or symbol of this project.'
  );
}
