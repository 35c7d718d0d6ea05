import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { defineTool, isRun, type WorkspaceSource, type WorkspaceTool } from '@kerf/sandbox/tools';
import type { AccessRequest, Authorize, Verification } from '@kerf/schema';
import { z } from 'zod';
import type { ProjectOf } from '../project/projects.ts';
import { askOptions, readsProject } from './asking.ts';

/** The input of `verify`. */
export interface VerifyInput {
  mode?: 'quick' | 'full';
}

export function verifyTool(
  source: WorkspaceSource,
  projectOf: ProjectOf,
): WorkspaceTool<VerifyInput, Verification> {
  /** The commands that the last call in each mode said it would run. Only they were allowed. */
  const described = new WeakMap<Workspace, { quick?: AccessRequest[]; full?: AccessRequest[] }>();

  return defineTool<VerifyInput, Verification>(source, {
    name: 'verify',
    description: 'Build and test the project. quick only builds.',
    input: z.object({ mode: z.enum(['quick', 'full']).optional() }),
    traits: { outbound: isRun(source) || source.network !== false },
    async describe({ mode = 'full' }, { workspace }) {
      const checks = await (await projectOf(workspace)).plannedChecks({ mode });
      const requests = checks.map(({ command, directory }) => ({
        action: 'shell',
        resource: command,
        cwd: posix.join(workspace.root, directory),
      }));
      described.set(workspace, { ...described.get(workspace), [mode]: requests });
      if (checks.length === 0) return readsProject();
      return {
        requests,
        preview: async () => ({ command: checks.map(({ command }) => command).join('\n') }),
      };
    },
    show: ({ mode = '' }) => ({ kind: 'execute', title: 'Verify', subject: mode }),
    async run({ mode = 'full' }, call) {
      const allowed = described.get(call.workspace)?.[mode];
      const authorize = allowed && onlyThese(allowed);
      return (await projectOf(call.workspace)).verify({ ...askOptions(call), mode, authorize });
    },
    render: ({ summary }) => summary,
  });
}

function onlyThese(allowed: readonly AccessRequest[]): Authorize {
  return async ({ requests: [request] }) =>
    allowed.some(({ resource, cwd }) => resource === request?.resource && cwd === request.cwd)
      ? { allowed: true }
      : { allowed: false, reason: 'The command was not there when this call was judged: call verify again.' };
}
