import { localSandbox } from '@kerf/sandbox-local';
import { temporaryFolder } from '@kerf/testing';
import { onTestFinished } from 'vitest';
import { createWorkspaceManager } from '../workspace-manager.ts';

/** A manager on a provider of its own, with one run. Call it inside a test. */
export function setUp(options = {}) {
  const provider = options.provider ?? localSandbox({ directory: temporaryFolder() });
  const manager = createWorkspaceManager({ ...options, provider });
  onTestFinished(() => manager.dispose());
  const run = manager.forRun('run');
  const tools = run.tools();
  const call = (name: string, input = {}, messages = []) =>
    tools[name].execute(input, { toolCallId: 'call', messages });
  const see = async (name: string, input = {}) =>
    tools[name].toModelOutput({ input, output: await call(name, input) }).value;
  return { provider, manager, run, tools, call, see };
}

/** Local workspaces that, like containers, can't be reached as a folder of the host. */
export function distantProvider(options = {}) {
  const local = localSandbox({ directory: temporaryFolder(), ...options });
  return { ...local, create: async (request) => ({ ...(await local.create(request)), hostRoot: undefined }) };
}

export async function sh(workspace, script: string) {
  return (await workspace.exec(['sh', '-c', script])).stdout;
}
