import { defineTool, type WorkspaceSource, type WorkspaceTool } from '@kerf/sandbox/tools';
import { z } from 'zod';
import type { Match, References } from '../project/answers.ts';
import type { ProjectOf } from '../project/projects.ts';
import { askOptions } from './asking.ts';

const MAX_DEFINITIONS = 20;
const MAX_REFERENCES = 100;
const MARKS: Record<Match, string> = { exact: '', name: ' [by name only]', text: ' [by search]' };

export interface FindSymbolInput {
  name: string;
  in?: string;
}

export interface FindSymbolResult extends References {
  /** The number of places that are left out. */
  omitted: number;
}

export function findSymbolTool(
  source: WorkspaceSource,
  projectOf: ProjectOf,
): WorkspaceTool<FindSymbolInput, FindSymbolResult> {
  return defineTool<FindSymbolInput, FindSymbolResult>(source, {
    name: 'find_symbol',
    description:
      'Where a symbol (total, Cart.total) is defined and used, through imports and aliases. `in`: its file.',
    input: z.object({ name: z.string().min(1), in: z.string().optional() }),
    traits: { readOnly: true },
    reads: () => '.',
    show: () => ({ kind: 'search', title: 'Find symbol' }),
    async run(input, call) {
      const project = await projectOf(call.workspace);
      const all = await project.references({ name: input.name, in: input.in || undefined }, askOptions(call));
      const exactFirst = all.references.toSorted(
        (a, b) => Number(b.match === 'exact') - Number(a.match === 'exact'),
      );
      const [definitions, references] = [
        all.definitions.slice(0, MAX_DEFINITIONS),
        exactFirst.slice(0, MAX_REFERENCES),
      ];
      const omitted = all.definitions.length + all.references.length - definitions.length - references.length;
      return { definitions, references, omitted };
    },
    render: ({ definitions, references, omitted }) =>
      [
        definitions.length > 0 ? 'Defined:' : 'Not defined in the project.',
        ...definitions.map(
          ({ path, line, signature, match }) => `${path}:${line}: ${signature}${MARKS[match]}`,
        ),
        references.length > 0 ? 'Used:' : 'No uses.',
        ...references.map(({ path, line, text, match }) => `${path}:${line}: ${text}${MARKS[match]}`),
        ...(omitted > 0 ? [`${omitted} more are left out. Narrow it with \`in\`, or use impact.`] : []),
      ].join('\n'),
  });
}
