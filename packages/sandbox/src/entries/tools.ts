export {
  checkSource,
  defineTool,
  isRun,
  type TextChange,
  type ToolDefinition,
  type WorkspaceCall,
  type WorkspaceSource,
  type WorkspaceTool,
} from '../tools/define-tool.ts';
export type { ModelOutput } from '../tools/source-tool.ts';
