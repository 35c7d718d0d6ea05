export { END_PROCESSES, KILLED, MARK_PREFIX, newMark } from '../processes/end-processes.ts';
export { frameMark, frameReader } from '../processes/frames.ts';
export { gatherOutput } from '../processes/gather-output.ts';
export { isRunning } from '../processes/is-running.ts';
export { type FolderLock, lockFolder } from '../processes/lock-folder.ts';
export { PROJECT_ENVIRONMENT } from '../processes/project-environment.ts';
export { oneLineWord, shellQuote } from '../processes/shell-quote.ts';
