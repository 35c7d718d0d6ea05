import type { Definition, Match, Reference } from '@kerf/insight';

const MAX_LISTED = 50;
const MARKS: Record<Match, string> = { exact: '', name: ' (by name only)', text: ' (by search)' };

function ticksFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** Wraps text from a file or a request in a code span, so that it is shown literally. */
export function code(text: string): string {
  const ticks = ticksFor(text, 1);
  const gap = ticks.length > 1 ? ' ' : '';
  return ticks + gap + text.replace(/[\r\n]+/g, ' ') + gap + ticks;
}

export function block(text: string, language = ''): string {
  const ticks = ticksFor(text, 3);
  return `${ticks}${language}\n${text.trimEnd()}\n${ticks}`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Empty when there are no items. */
export function list(title: string, items: readonly string[]): string {
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  return items.length > 0 ? [`${title}:`, ...items.slice(0, MAX_LISTED), ...more].join('\n- ') : '';
}

/** A message whose indented lines name places. */
export function withPlaces(message: string): string {
  return message.replace(/\n {2}(.+)/g, (_, place) => `\n- ${code(place)}`);
}

export function place({ path, line }: { path: string; line: number }): string {
  return code(`${path}:${line}`);
}

export function definitionLine(definition: Definition): string {
  const { signature, name, match } = definition;
  return `${place(definition)} ${code(signature || name)}${MARKS[match]}`;
}

export function referenceLine(reference: Reference): string {
  const { text, within, match } = reference;
  return `${place(reference)}${within ? ` in ${code(within)}` : ''}${text && `: ${code(text)}`}${MARKS[match]}`;
}
