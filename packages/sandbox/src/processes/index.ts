export { END_PROCESSES, endProcessesCommand, MARK_PREFIX, newMark } from './end-processes.ts';
export { shellQuote } from './shell-quote.ts';
