export { type CallerCheck, callerCheck } from './check/caller-check.ts';
export type { ChangeResult, Definition, Impact, Reference } from './project/answers.ts';
export type { ProjectOptions } from './project/project.ts';
export { projectOverview } from './project/projects.ts';
export { type InsightTools, insightTools } from './tools/insight-tools.ts';
export { type VerifierOptions, verifier } from './verify/verifier.ts';
