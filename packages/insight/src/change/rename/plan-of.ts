import type { Splice } from '@kerf/sandbox/files';
import type { Use } from '../../resolve/uses.ts';
import type { Plan } from '../apply-change.ts';

/** Writes the new name at each use, but for those that go by an alias. */
export function planOf(uses: readonly Use[], name: string, to: string): Plan {
  const splicesOf = (own: Use[]): Splice[] =>
    [...Map.groupBy(own, ({ mention }) => mention.start)].map(([start, here]) => {
      const { shorthand } = (here[0] as Use).mention;
      // `{ name }` is both a key and a value, and only one of them may be the symbol.
      const half = here.length > 1 ? undefined : shorthand;
      const text = half === 'key' ? `${to}: ${name}` : half === 'value' ? `${name}: ${to}` : to;
      return { start, end: start + name.length, text };
    });
  const named = uses.filter(({ aliased, mention }) => !aliased && mention.name === name);
  return new Map([...Map.groupBy(named, ({ unit }) => unit)].map(([unit, own]) => [unit, splicesOf(own)]));
}
