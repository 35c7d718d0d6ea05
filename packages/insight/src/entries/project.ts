// The main entry loads the parsers and the resolver only at the first question. This one loads them at once.
export { openProject } from '../project/open-project.ts';
