export { END_PROCESSES, MARK_PREFIX, newMark } from './end-processes.ts';
export { frameReader } from './frames.ts';
export { oneLineWord, shellQuote } from './shell-quote.ts';
