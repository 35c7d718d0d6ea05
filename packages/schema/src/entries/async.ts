export { lastValueOf, untilAborted } from '../until-aborted.ts';
