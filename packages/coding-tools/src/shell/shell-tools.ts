import type { WorkspaceSource } from '@kerf/sandbox/tools';
import { bashTool } from './bash-tool.ts';
import { bashKillTool, bashOutputTool } from './job-tools.ts';

export type ShellTools = {
  bash: ReturnType<typeof bashTool>;
  bash_output: ReturnType<typeof bashOutputTool>;
  bash_kill: ReturnType<typeof bashKillTool>;
};

export function shellTools(
  source: WorkspaceSource,
  options: { outputLogMaxBytes: number; projectEnvironment: boolean },
): ShellTools {
  return {
    bash: bashTool(source, options.outputLogMaxBytes, options.projectEnvironment),
    bash_output: bashOutputTool(source),
    bash_kill: bashKillTool(source),
  };
}
