export {
  callback,
  describeIssues,
  parseInput,
  parseJson,
  parseOptions,
  TIMER_MAX_MS,
  unlessThrown,
} from '../parse.ts';
