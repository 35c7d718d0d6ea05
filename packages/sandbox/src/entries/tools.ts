export * from '../tools/define-tool.ts';
export type { ModelOutput } from '../tools/source-tool.ts';
