import type { Workspace } from '@kerf/sandbox';
import { type CallContext, describeCall, withCallContext } from '@kerf/schema';
import { onTestFinished } from 'vitest';
import { type CodingToolsOptions, codingTools } from '../coding-tools.ts';

/** Gives a new workspace with an empty root. The case disposes of it. */
export type OpenWorkspace = () => Promise<Workspace>;

export type Files = Record<string, string | Uint8Array>;

/** A workspace holding `files`, and its tools. Call it inside a test. */
export async function setUp(open: OpenWorkspace, files: Files = {}, options?: CodingToolsOptions) {
  const workspace = await open();
  onTestFinished(() => workspace.dispose());
  for (const [path, content] of Object.entries(files)) await workspace.writeFile(path, content);
  return { workspace, ...drive(codingTools(workspace, options)), ...inspect(workspace) };
}

/** Calls tools as the AI SDK does. */
export function drive(tools) {
  const call = (name: string, input: unknown, context: CallContext = {}, abortSignal?: AbortSignal) =>
    tools[name].execute(
      input,
      withCallContext({ toolCallId: 'call', messages: [], context: undefined, abortSignal }, context),
    );
  return {
    tools,
    call,
    /** What the model reads of a call. */
    async see(name: string, input: unknown, context?: CallContext) {
      const output = await call(name, input, context);
      return (await tools[name].toModelOutput({ toolCallId: 'call', input, output })).value;
    },
    describe: (name: string, input: unknown, context?: CallContext) =>
      describeCall(name, tools[name], input, context),
  };
}

function inspect(workspace: Workspace) {
  return {
    bytes: async (path: string) => Buffer.from(await workspace.readBytes(path)),
    text: async (path: string) => Buffer.from(await workspace.readBytes(path)).toString(),
    /** Runs a script in the root, and fails the test if it fails. */
    async sh(script: string) {
      const { exitCode, stdout, stderr } = await workspace.exec(['sh', '-ec', script]);
      if (exitCode !== 0) throw new Error(`${script} exited with ${exitCode}: ${stderr}`);
      return stdout;
    },
  };
}
