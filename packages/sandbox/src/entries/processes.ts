export { END_PROCESSES, MARK_PREFIX, newMark, SIGKILL_EXIT_CODE } from '../processes/end-processes.ts';
export { collectExec, type ExecSink, execBySpawn } from '../processes/exec-output.ts';
export { frameMark, frameReader } from '../processes/frames.ts';
export { type FolderLock, isLocked, isRunning, lockFolder } from '../processes/lock-folder.ts';
export { PROJECT_ENVIRONMENT } from '../processes/project-environment.ts';
export { oneLineWord, shellQuote } from '../processes/shell-quote.ts';
