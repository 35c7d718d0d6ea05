import { type AccessRequest, type CallDescription, type CallPreview, ConfigError } from '@kerf/schema';
import { z } from 'zod';
import { resolvePath } from '../files/paths.ts';
import { redactorOf, redactText } from '../secrets/redactor.ts';
import type { Workspace, WorkspaceRun } from '../workspace.ts';
import { holding } from './activity.ts';
import {
  defineSourceTool,
  type SourceCall,
  type SourceTool,
  type SourceToolDefinition,
} from './source-tool.ts';

/** What tools work on: one workspace, or a run whose workspace each call may name. */
export type WorkspaceSource = Workspace | WorkspaceRun;

/** An AI SDK tool that can also describe a call before it runs. */
export type WorkspaceTool<Input, Output> = SourceTool<Input & { workspace?: string }, Output>;

/** What a tool is given besides its input. It can be passed as the options of `editFiles`. */
export interface WorkspaceCall extends SourceCall {
  workspace: Workspace;
}

/** A file's text on both sides of a change. `undefined` stands for no file, or for bytes that are not text. */
export interface TextChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

/** A tool must say what its calls do, with at least one of `reads`, `edits` and `describe`. */
export interface ToolDefinition<Input, Output>
  extends Omit<SourceToolDefinition<Input, Output, WorkspaceCall>, 'describe'> {
  input: z.ZodObject & z.ZodType<Input>;
  /** The files or folders that a call reads, as the model wrote them. */
  reads?(input: Input): string | readonly string[];
  /** The files that a call writes or removes, as the model wrote them. */
  edits?(input: Input): string | readonly string[];
  /** Any other requests, such as a command or a URL, and a preview. It must have no side effects. */
  describe?(input: Input, call: WorkspaceCall): CallDescription | Promise<CallDescription>;
  /** Works out a call's changes without writing them, so that a person who is asked sees a diff. */
  dryRun?(input: Input, call: WorkspaceCall): Promise<readonly TextChange[]>;
}

/**
 * Makes an AI SDK tool that works on a workspace, or on any workspace of a run. It validates the input, redacts
 * secrets from the result, and resolves each path to be read or edited before the permission rules judge it.
 */
export function defineTool<Input, Output>(
  source: WorkspaceSource,
  definition: ToolDefinition<Input, Output>,
): WorkspaceTool<Input, Output> {
  type Addressed = Input & { workspace?: string };
  const { name, input: schema, reads, edits, describe } = definition;
  checkSource(name, source);
  if (!(reads ?? edits ?? describe)) {
    throw new ConfigError(
      `${name} needs \`reads\`, \`edits\` or \`describe\`, so that rules can judge its calls.`,
    );
  }

  const inWorkspace =
    <Result>(work: (input: Input, call: WorkspaceCall) => Promise<Result>) =>
    async (input: Addressed, call: SourceCall): Promise<Result> => {
      const workspace = isRun(source) ? await source.get(input.workspace) : source;
      return holding(workspace, async () => work(input, { ...call, workspace }));
    };

  return defineSourceTool<Addressed, Output>(source, {
    ...definition,
    input: (isRun(source)
      ? schema.extend({ workspace: z.string().optional() })
      : schema) as z.ZodType<Addressed>,
    describe: inWorkspace((input, call) => describeResolved(definition, input, call)),
    run: inWorkspace(definition.run),
  });
}

/** Tells a run from a single workspace. */
export function isRun(source: WorkspaceSource): source is WorkspaceRun {
  return 'runId' in source;
}

/** Refuses what is neither a workspace nor a run, such as a path or a promise of one. */
export function checkSource(owner: string, source: unknown): void {
  if (typeof source === 'object' && source !== null && ('runId' in source || 'exec' in source)) return;
  throw new ConfigError(`${owner} needs a workspace or a run, such as \`await openLocalWorkspace('.')\`.`);
}

async function describeResolved<Input>(
  { reads, edits, describe, dryRun }: ToolDefinition<Input, unknown>,
  input: Input,
  call: WorkspaceCall,
): Promise<CallDescription> {
  const { workspace } = call;
  const described = await describe?.(input, call);
  const requestsOf = (action: string, paths: string | readonly string[] = []): AccessRequest[] =>
    (typeof paths === 'string' ? [paths] : paths).map((resource) => ({ action, resource }));
  const named = [...requestsOf('read', reads?.(input)), ...requestsOf('edit', edits?.(input))];
  const isPath = ({ action, resource }: AccessRequest): boolean =>
    (action === 'read' || action === 'edit') && resource !== '.';
  const requests = await Promise.all(
    [...named, ...(described?.requests ?? [])].map(async (request) => {
      if (!isPath(request)) return request;
      const { path, link } = await resolvePath(workspace, request.resource);
      return { ...request, resource: path, ...(link && { link }) };
    }),
  );
  if (!dryRun) return { ...described, requests };

  // The person is being asked for these very paths, and must see what granting them would do.
  const grantedPaths = requests.filter(isPath).map(({ resource }) => resource);
  return {
    ...described,
    requests,
    // A call that would fail has nothing to show, and reports its error when it runs.
    preview: (context) =>
      dryRun(input, { workspace, context: { ...context, grantedPaths } }).then(
        (changes) => previewOf(workspace, changes),
        () => undefined,
      ),
  };
}

async function previewOf(
  workspace: Workspace,
  changes: readonly TextChange[],
): Promise<CallPreview | undefined> {
  const { unifiedDiff } = await import('../files/unified-diff.ts');
  const redact = (text: string | undefined): string | undefined =>
    text && redactText(redactorOf(workspace), text);
  const diffs = changes
    .filter(({ after }) => after !== undefined)
    .map(({ path, before, after }) => unifiedDiff(path, redact(before), redact(after)));
  return diffs.length > 0 ? { diff: diffs.join('') } : undefined;
}
