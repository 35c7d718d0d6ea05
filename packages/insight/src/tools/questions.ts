import type { ToolDefinition } from '@kerf/sandbox/tools';
import { z } from 'zod';
import { dependentsByKind, type Impact, type Match, type References } from '../project/answers.ts';
import type { ProjectOf } from '../project/projects.ts';
import { askOptions } from './asking.ts';

const MAX_DEFINITIONS = 20;
const MAX_REFERENCES = 100;
const MARKS: Record<Match, string> = { exact: '', name: ' [by name only]', text: ' [by search]' };
const MAX_SHOWN = 50;

/** The input of `find_symbol`. */
export interface FindSymbolInput {
  name: string;
  in?: string;
}

/** The result of `find_symbol`. */
export interface FindSymbolResult extends References {
  /** The number of places that are left out. */
  omitted: number;
}

export function findSymbolTool(projectOf: ProjectOf): ToolDefinition<FindSymbolInput, FindSymbolResult> {
  return {
    name: 'find_symbol',
    description:
      'Where a symbol (total, Cart.total) is defined and used, and its type and docs, for a dependency too (z.enum). `in`: its file.',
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
      return { ...all, definitions, references, omitted };
    },
    render: ({ definitions, references, description, omitted }) =>
      [
        definitions.length > 0 ? 'Defined:' : 'Not defined in the project.',
        ...definitions.map(
          ({ path, line, signature, match }) => `${path}:${line}: ${signature}${MARKS[match]}`,
        ),
        ...(description
          ? [`Type and docs, from ${description.path}:${description.line}:`, description.text]
          : []),
        references.length > 0 ? 'Used:' : 'No uses.',
        ...references.map(({ path, line, text, match }) => `${path}:${line}: ${text}${MARKS[match]}`),
        ...(omitted > 0 ? [`${omitted} more are left out. Narrow it with \`in\`, or use impact.`] : []),
      ].join('\n'),
  };
}

/** The input of `project_map`. */
export interface ProjectMapInput {
  directory?: string;
  tokens?: number;
}

export function projectMapTool(projectOf: ProjectOf): ToolDefinition<ProjectMapInput, { map: string }> {
  return {
    name: 'project_map',
    description: 'The most used files and their symbols. A good start in a project that is new to you.',
    input: z.object({ directory: z.string().optional(), tokens: z.int().min(50).max(10_000).optional() }),
    traits: { readOnly: true },
    reads: () => '.',
    show: ({ directory = '' }) => ({ kind: 'read', title: 'Map the project', subject: directory }),
    run: async ({ directory, tokens }, call) => ({
      map: await (await projectOf(call.workspace)).map(
        { directory: directory || undefined, tokens },
        askOptions(call),
      ),
    }),
    render: ({ map }) => map,
  };
}

/** The input of `impact`. */
export interface ImpactInput {
  target: string;
  in?: string;
}

export function impactTool(projectOf: ProjectOf): ToolDefinition<ImpactInput, Impact> {
  return {
    name: 'impact',
    description: "The files and tests that depend on a file or a symbol. `in`: the symbol's file.",
    input: z.object({ target: z.string().min(1), in: z.string().optional() }),
    traits: { readOnly: true },
    reads: () => '.',
    show: () => ({ kind: 'search', title: 'Impact of' }),
    run: async (input, call) =>
      (await projectOf(call.workspace)).impact(
        { name: input.target, in: input.in || undefined },
        askOptions(call),
      ),
    render(impact, { target }) {
      const lines = dependentsByKind(impact).flatMap(({ title, paths }) => {
        const more = paths.length > MAX_SHOWN ? ', …' : '';
        return paths.length > 0
          ? `${title} (${paths.length}): ${paths.slice(0, MAX_SHOWN).join(', ')}${more}`
          : [];
      });
      return [
        ...(lines.length > 0 ? lines : [`No other file depends on ${target}.`]),
        ...(impact.note ? [impact.note] : []),
      ].join('\n');
    },
  };
}
