export { counted, cutText, escapeRegExp, splitsCharacter } from '../cut-text.ts';
export { messageOf } from '../errors.ts';
export { callback, describeIssues, parseInput, parseOptions, TIMER_MAX_MS } from '../parse.ts';
export { jsonLine, printable } from '../printable.ts';
export { untilAborted } from '../until-aborted.ts';
export { costText } from '../usage.ts';
