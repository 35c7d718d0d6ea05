export {
  checkSource,
  defineTool,
  isRun,
  type WorkspaceCall,
  type WorkspaceSource,
  type WorkspaceTool,
} from '../tools/define-tool.ts';
export type { ModelOutput } from '../tools/frame-tool.ts';
