export { messageOf } from '../errors.ts';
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
export { costText } from '../usage.ts';
export { type Matcher, wildcardMatcher } from '../wildcard.ts';
