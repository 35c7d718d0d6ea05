export {
  checkSource,
  defineTool,
  isRun,
  type ModelOutput,
  type ToolCall,
  type ToolDefinition,
  type WorkspaceSource,
  type WorkspaceTool,
} from './define-tool.ts';
export { holding } from './holding.ts';
