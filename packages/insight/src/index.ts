export { type CallerCheck, callerCheck } from './check/caller-check.ts';
export { kindOf } from './files/languages.ts';
export * from './project/answers.ts';
export type { Compiler, CompilerFor } from './project/compiler.ts';
export { projectOptionsSchema } from './project/options.ts';
export type * from './project/project.ts';

export { projectOverview } from './project/projects.ts';
export { type InsightTools, insightTools } from './tools/insight-tools.ts';
export type { FindSymbolInput, FindSymbolResult, ImpactInput, ProjectMapInput } from './tools/questions.ts';
export type { RenameSymbolInput } from './tools/rename-symbol.ts';
export type { VerifyInput } from './tools/verify.ts';
export { type VerifierOptions, verifier } from './verify/verifier.ts';
