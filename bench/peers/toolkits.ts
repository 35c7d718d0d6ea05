import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codingTools, OUTPUT_LOG_MAX_BYTES } from '@kerf/coding-tools';
import { callerCheck } from '@kerf/insight';
import { createGuard } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import type { Tool, ToolSet } from 'ai';
import { scale } from '../measure.ts';
import { toolText } from '../run-tool.ts';

/** One product's tools. Each resolves to the text that its model would read. */
export interface Toolkit {
  read(path: string): Promise<string>;
  edit(path: string, from: string, to: string): Promise<string>;
  bash(command: string): Promise<string>;
  grep(pattern: string): Promise<string>;
}

export const PEERS: string = process.env.BENCH_PEERS ?? '';

/** Imports a package as the peers' own folder resolves it. */
function importPeer(name: string): Promise<unknown> {
  const file = join(PEERS, `${name.replace(/\W/g, '-')}.mjs`);
  writeFileSync(file, `export * from '${name}';\n`);
  return import(file);
}

/** With `guarded`, each call also passes the permission rules, and each edit the caller check. */
export function kerfToolkit(workspace: Workspace, guarded: boolean): Toolkit {
  const outputLogMaxBytes = OUTPUT_LOG_MAX_BYTES * Math.ceil(scale);
  const tools: ToolSet = guarded
    ? createGuard({ root: workspace.root }).wrap(
        codingTools(workspace, { outputLogMaxBytes, afterEdit: callerCheck() }),
      )
    : codingTools(workspace, { outputLogMaxBytes });
  const call = (name: string, input: object): Promise<string> => toolText(tools[name] as Tool, input);
  return {
    read: (path) => call('read_file', { path }),
    edit: (path, oldString, newString) => call('edit_file', { path, oldString, newString }),
    bash: (command) => call('bash', { command }),
    grep: (pattern) => call('grep', { pattern }),
  };
}

type PiFactory = (root: string) => {
  execute(id: string, input: object): Promise<{ content: { text: string }[] }>;
};

export async function piToolkit(root: string): Promise<Toolkit> {
  type Factories = Record<`create${'Read' | 'Edit' | 'Bash' | 'Grep'}Tool`, PiFactory>;
  const pi = (await importPeer('@earendil-works/pi-coding-agent')) as Factories;
  const caller = (factory: PiFactory): ((input: object) => Promise<string>) => {
    const tool = factory(root);
    return async (input) => (await tool.execute('call', input)).content.map(({ text }) => text).join('');
  };
  const [read, edit] = [caller(pi.createReadTool), caller(pi.createEditTool)];
  const [bash, grep] = [caller(pi.createBashTool), caller(pi.createGrepTool)];
  return {
    read: (path) => read({ path }),
    edit: (path, oldText, newText) => edit({ path, edits: [{ oldText, newText }] }),
    bash: (command) => bash({ command }),
    grep: (pattern) => grep({ pattern }),
  };
}

interface Mastra {
  Workspace: new (options: object) => { init(): Promise<void> };
  LocalFilesystem: new (options: object) => object;
  LocalSandbox: new (options: object) => object;
  createWorkspaceTools(
    workspace: object,
  ): Promise<Record<string, { execute(...args: object[]): Promise<string> }>>;
}

export async function mastraToolkit(root: string): Promise<Toolkit> {
  const mastra = (await importPeer('@mastra/core/workspace')) as Mastra;
  const workspace = new mastra.Workspace({
    filesystem: new mastra.LocalFilesystem({ basePath: root }),
    sandbox: new mastra.LocalSandbox({ workingDirectory: root }),
    tools: { maxOutputTokens: 20_000, mastra_workspace_read_file: { maxOutputTokens: 20_000 } },
  });
  await workspace.init();
  const tools = await mastra.createWorkspaceTools(workspace);
  const call = async (name: string, input: object): Promise<string> =>
    String(await tools[`mastra_workspace_${name}`]?.execute(input, { workspace }));
  return {
    read: (path) => call('read_file', { path }),
    edit: (path, from, to) => call('edit_file', { path, old_string: from, new_string: to }),
    bash: (command) => call('execute_command', { command }),
    grep: (pattern) => call('grep', { pattern }),
  };
}
