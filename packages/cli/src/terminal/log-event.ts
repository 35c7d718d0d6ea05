import type { SessionEvent } from '@kerf/schema';
import { log } from '../log.ts';
import { durationText } from './figures.ts';

/** Passes on what belongs in the process's log, whatever else shows the session. */
export function logEvent(event: SessionEvent): void {
  log.debug(`event ${event.seq} ${event.type}`);
  if (event.type === 'notice') log[event.level](event.text);
  if (event.type === 'step.retrying') {
    log.warn(`${event.reason.replace(/\.$/, '')}. Trying again in ${durationText(event.delayMs)}.`);
  }
}
