import { ToolDeniedError } from '@kerf/schema';
import type { ToolSet } from 'ai';
import { z } from 'zod';
import { collectInstructions } from '../files/instructions/collect.ts';
import {
  type AttachedInstructions,
  formatFresh,
  instructionMemoryFor,
} from '../files/instructions/memory.ts';
import { formatInstructions, type RepositoryInstructions } from '../files/instructions/sources.ts';
import { defineTool } from '../tools/define-tool.ts';
import { defineSourceTool } from '../tools/source-tool.ts';
import type { WorkspaceRun } from '../workspace.ts';
import { checkRemote } from './clone/repository-address.ts';
import type { ManagerSettings } from './options.ts';

const MAX_PATHS = 100;

/** The result of `create_workspace`. */
export interface CreateWorkspaceResult {
  id: string;
  root: string;
  /** The instructions for the root folder, unless they are switched off. */
  instructions?: AttachedInstructions;
}

export function managerTools(run: WorkspaceRun, settings: ManagerSettings): ToolSet {
  return {
    create_workspace: createTool(run, settings),
    dispose_workspace: disposeTool(run),
    ...(settings.repositoryInstructions && { read_repository_instructions: instructionsTool(run) }),
  };
}

function createTool(
  run: WorkspaceRun,
  { allowRepo, repositoryInstructions }: ManagerSettings,
): ToolSet[string] {
  return defineSourceTool<{ repo?: string; ref?: string }, CreateWorkspaceResult>(run, {
    name: 'create_workspace',
    description:
      'Create a workspace: empty, or a clone of the git URL repo at ref (a branch, tag or commit).',
    input: z.object({ repo: z.string().optional(), ref: z.string().optional() }),
    traits: { outbound: true },
    describe: ({ repo }) => ({ requests: [{ action: 'create_workspace', resource: repo || '*' }] }),
    async run({ repo, ref }, call) {
      if (repo) {
        checkRemote(repo);
        if ((await allowRepo?.(repo, { runId: run.runId })) !== true) {
          throw new ToolDeniedError(`Cloning ${repo} is not allowed. Ask the user which repository to use.`);
        }
      }
      // Models often send an empty string for a field that they mean to leave out.
      const workspace = await run.create({
        repo: repo || undefined,
        ref: ref || undefined,
        signal: call.signal,
      });
      const { id, root } = workspace;
      if (!repositoryInstructions) return { id, root };
      const found = await collectInstructions(workspace, [], call.context);
      return { id, root, instructions: instructionMemoryFor(run)(found, { ...call, workspace }) };
    },
    render: ({ id, root, instructions }) =>
      `Created workspace ${id}, with its root at ${root}.\n\n${instructions ? formatFresh(instructions) : ''}`.trimEnd(),
  });
}

function disposeTool(run: WorkspaceRun): ToolSet[string] {
  return defineTool<object, { id: string; disposed: true }>(run, {
    name: 'dispose_workspace',
    description: 'Delete a workspace, with all its files and processes.',
    input: z.object({}),
    describe: (_, { workspace }) => ({ requests: [{ action: 'dispose_workspace', resource: workspace.id }] }),
    async run(_, { workspace }) {
      await workspace.dispose();
      return { id: workspace.id, disposed: true };
    },
    render: ({ id }) => `Disposed of workspace ${id}.`,
  });
}

function instructionsTool(run: WorkspaceRun): ToolSet[string] {
  return defineTool<{ paths: string[] }, RepositoryInstructions>(run, {
    name: 'read_repository_instructions',
    description:
      'Get the AGENTS.md and CLAUDE.md instructions that apply to these paths, which need not exist yet.',
    input: z.object({ paths: z.array(z.string()).max(MAX_PATHS) }),
    traits: { readOnly: true },
    // Each source is checked against `mayRead` as it is found.
    reads: () => '.',
    async run({ paths }, call) {
      const found = await collectInstructions(call.workspace, paths, call.context);
      // All are shown, since they were asked for, but `read_file` need not repeat them.
      instructionMemoryFor(run)(found, call);
      return found;
    },
    render: ({ sources, diagnostics }) =>
      formatInstructions(sources, diagnostics) || 'No instructions apply.',
  });
}
