import type { AgentDefinition } from '@kerf/agent';
import { codingTools } from '@kerf/coding-tools';
import { callerCheck, insightTools } from '@kerf/insight';
import type { LanguageServers } from '@kerf/language-servers';
import type { Workspace } from '@kerf/sandbox';
import { ConfigError } from '@kerf/schema';
import { type WebToolsOptions, webTools } from '@kerf/tool-web';
import type { ToolSet } from 'ai';
import type { Runtime } from '../options.ts';
import type { Settings } from '../settings/load.ts';
import { withTypeCheck } from './language-servers.ts';
import { projectOptions } from './verification.ts';

/** The built-in tools, and the caller's own. */
export function assembleTools(
  runtime: Runtime,
  workspace: Workspace,
  servers: LanguageServers | undefined,
  agent?: AgentDefinition,
  modelFamily?: string,
): ToolSet {
  const { tools } = runtime.options;
  const project = projectOptions(runtime);
  // A read-only agent may run `python --version`, which must not be a program that the project brought.
  const projectEnvironment = !agent?.readOnly;
  // OpenAI's models are trained to edit with patches. An agent that lists its tools gets those that it lists.
  const applyPatch = agent?.tools?.includes('apply_patch') ?? modelFamily === 'gpt';
  const coding: ToolSet = {
    ...codingTools(workspace, {
      afterRead: servers?.warmUp,
      afterEdit: withTypeCheck(callerCheck(project), servers),
      projectEnvironment,
      // An MCP client has no agent here, and may read `stdout` as data.
      mergeOutput: agent !== undefined,
      applyPatch,
    }),
  };
  const { edit_file: _edit, multi_edit: _multiEdit, ...withoutEdits } = coding;
  return {
    ...(applyPatch && !agent?.tools ? withoutEdits : coding),
    ...insightTools(workspace, { ...project, compilerFor: servers?.compilerFor }),
    ...webTools(webOptions(runtime.settings.web)),
    ...(typeof tools === 'function' ? tools(workspace) : tools),
  };
}

/** The two allow lists of the user's settings. An entry of `allowUrls` covers that URL and all below it. */
export function webOptions({ allowUrls, allowAddresses }: Settings['web']): WebToolsOptions {
  const allowed = allowUrls.map((entry) => {
    const url = URL.parse(entry.trim());
    if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
    throw new ConfigError(`web.allowUrls holds ${entry}. Write a whole URL, such as http://localhost:3000.`);
  });
  const covers = (entry: URL, url: URL): boolean =>
    entry.origin === url.origin && `${url.pathname}/`.startsWith(entry.pathname.replace(/\/?$/, '/'));
  return { allowAddresses, allowUrl: (url) => allowed.some((entry) => covers(entry, url)) || undefined };
}
