import { defineTool, type WorkspaceSource, type WorkspaceTool } from '@kerf/sandbox/tools';
import { z } from 'zod';
import type { Impact } from '../project/answers.ts';
import type { ProjectOf } from '../project/projects.ts';
import { askOptions } from './asking.ts';

const MAX_SHOWN = 50;
const TITLES = { direct: 'Direct', indirect: 'Indirect', typeOnly: 'Only by types', tests: 'Tests' } as const;

export interface ImpactInput {
  target: string;
  in?: string;
}

export function impactTool(
  source: WorkspaceSource,
  projectOf: ProjectOf,
): WorkspaceTool<ImpactInput, Impact> {
  return defineTool<ImpactInput, Impact>(source, {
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
      const lines = Object.entries(TITLES).flatMap(([key, title]) => {
        const paths = impact[key as keyof typeof TITLES];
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
  });
}
