export {
  checkSource,
  defineTool,
  isRun,
  type ToolCall,
  type WorkspaceSource,
  type WorkspaceTool,
} from './define-tool.ts';
export type { ModelOutput } from './frame-tool.ts';
