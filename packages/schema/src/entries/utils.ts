export { messageOf } from '../errors.ts';
export { callback, describeIssues, parseInput, parseJson, parseOptions, TIMER_MAX_MS } from '../parse.ts';
export * from '../text.ts';
export { lastValueOf, untilAborted } from '../until-aborted.ts';
