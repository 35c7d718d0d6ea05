export { messageOf } from '../errors.ts';
export {
  callback,
  describeIssues,
  parseInput,
  parseJson,
  parseOptions,
  TIMER_MAX_MS,
  unlessThrown,
} from '../parse.ts';
export {
  counted,
  countUpTo,
  cutText,
  escapeRegExp,
  jsonLine,
  printable,
  spliceText,
  splitsCharacter,
} from '../text.ts';
export { lastValueOf, untilAborted } from '../until-aborted.ts';
export { costText } from '../usage.ts';
