import { posix } from 'node:path';
import type { TaskOutcome } from '@kerf/backend-contract';
import type { Definition, SymbolQuery } from '@kerf/insight';
import { ValidationError } from '@kerf/schema';
import { deadSymbols } from './explain.ts';
import { done, type Handler, look, type RequestJob, stuck } from './job.ts';
import { makeChange } from './make-change.ts';
import { paragraphs, withPlaces } from './markdown.ts';
import { isBeyondInsight, renameInComponent } from './rename-in-component.ts';
import { findContainer, queryOf } from './symbol-query.ts';

const PUBLIC_METHODS_STAY =
  'Public methods are left, as a library may call them. To remove one, say "remove the method NAME".';

const queryFor = ({ name, path, line }: Definition): SymbolQuery => ({ name, in: `${path}:${line}` });

export const rename: Handler = async (job, intent) => {
  const { name = '', to = '' } = intent;
  const container = (await findContainer(job, intent)) ?? { path: posix.normalize(intent.in ?? '') };
  if (isBeyondInsight(container)) {
    return makeChange(job, {
      tool: 'rename_symbol',
      input: { name, in: container.path, newName: to },
      apply: (options) => renameInComponent(job, { ...container, name, to }, options),
    });
  }
  const query = await queryOf(job, intent);
  return makeChange(job, {
    tool: 'rename_symbol',
    input: { ...query, newName: to },
    apply: (options) => job.project.rename({ ...query, to }, options),
  });
};

export const replace: Handler = async (job, intent) => {
  const { oldText = '', newText = '' } = intent;
  const input = { ...(await queryOf(job, intent)), oldText, newText };
  return makeChange(job, {
    tool: 'replace_in_function',
    input,
    apply: (options) => job.project.replaceInFunction(input, options),
  });
};

/** Dead symbols may use each other, so they go in one change. */
export const removeDead: Handler = async (job, intent) => {
  const found = intent.name ? undefined : await deadSymbols(job, intent);
  const sure = found?.dead.filter(({ match }) => match === 'exact');
  const left = sure?.length !== found?.dead.length && PUBLIC_METHODS_STAY;
  if (sure?.length === 0) return done(paragraphs(found?.text, left));
  const symbols = sure ? sure.map(queryFor) : [await queryOf(job, intent)];
  const outcome = await makeChange(job, {
    tool: 'remove_dead_code',
    input: { name: symbols.map(({ name }) => name).join(', ') },
    apply: (options) => job.project.removeDead(symbols, options),
  });
  return { ...outcome, summary: paragraphs(found?.text, outcome.summary, left) };
};

/** Each set of identical functions is a change of its own. One that is refused does not hold up the others. */
export const mergeCopies: Handler = async (job, intent) => {
  if (intent.name) return merge(job, await queryOf(job, intent));
  const { kept } = await look(job, 'find_duplicates', {}, async (options) => {
    const sets = (await job.project.duplicates({}, options)).filter(({ identical }) => identical);
    const kept = sets.map(
      ({ copies }) => (copies.find(({ exported }) => exported) ?? copies[0]) as Definition,
    );
    return { text: `Sets of identical functions: ${kept.length}`, kept };
  });
  if (kept.length === 0) return done('No identical functions were found.');
  const outcomes: TaskOutcome[] = [];
  // By file alone, as each merge moves lines.
  for (const { name, path } of kept) {
    const outcome = await merge(job, { name, in: path }).catch((error: unknown) => {
      if (error instanceof ValidationError) return stuck(withPlaces(error.message));
      throw error;
    });
    outcomes.push(outcome);
  }
  return {
    status: outcomes.every(({ status }) => status === 'done') ? 'done' : 'stuck',
    summary: paragraphs(...outcomes.map(({ summary }) => summary)),
    verification: outcomes.findLast(({ verification }) => verification)?.verification,
  };
};

function merge(job: RequestJob, query: SymbolQuery): Promise<TaskOutcome> {
  return makeChange(job, {
    tool: 'merge_copies',
    input: query,
    apply: (options) => job.project.mergeCopies(query, options),
  });
}
