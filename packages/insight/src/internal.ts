export type * from './project/answers.ts';
export { openProject } from './project/open-project.ts';
export { projectOptionsSchema } from './project/options.ts';
export type * from './project/project.ts';
