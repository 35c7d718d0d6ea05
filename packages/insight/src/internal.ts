export type * from './project/answers.ts';
export type * from './project/project.ts';
