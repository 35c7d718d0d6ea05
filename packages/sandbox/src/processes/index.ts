export { END_PROCESSES, KILLED, MARK_PREFIX, newMark } from './end-processes.ts';
export { frameMark, frameReader } from './frames.ts';
export { gatherOutput } from './gather-output.ts';
export { isRunning } from './is-running.ts';
export { PROJECT_ENVIRONMENT } from './project-environment.ts';
export { type FolderLock, lockFolder } from './lock-folder.ts';
export { oneLineWord, shellQuote } from './shell-quote.ts';
