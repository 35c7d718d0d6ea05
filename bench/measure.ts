import { parseArgs } from 'node:util';
import { shuffled } from '../packages/insight/accuracy/shuffled.ts';

const { values } = parseArgs({ options: { scale: { type: 'string', default: '1' } }, strict: false });

/** `--scale 10` runs a benchmark at ten times its size. */
export const scale: number = Number(values.scale);

export interface Spread {
  median: number;
  /** The first and third quartiles. */
  low: number;
  high: number;
}

export interface Contender<Answer = unknown> {
  /** Not timed. */
  prepare?(): unknown;
  run(): Answer | Promise<Answer>;
  /** Not timed. Throws when the answer is wrong. */
  check(answer: Answer): unknown;
}

export function contender<Answer>(parts: Contender<Answer>): Contender {
  return parts;
}

export function spreadOf(samples: readonly number[]): Spread {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number => {
    const place = (sorted.length - 1) * share;
    const [below = Number.NaN, above = Number.NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
    return below + (above - below) * (place % 1);
  };
  return { median: at(0.5), low: at(0.25), high: at(0.75) };
}

/** Times the contenders turn about, so that a busy moment costs them all alike. In milliseconds. */
export async function race<Name extends string>(
  contenders: Record<Name, Contender>,
  { rounds, warmUp = 1 }: { rounds: number; warmUp?: number },
): Promise<Record<Name, Spread>> {
  const samples = new Map(Object.keys(contenders).map((name) => [name as Name, [] as number[]]));
  for (let round = -warmUp; round < rounds; round++) {
    // In a new order each round, so that no contender always pays for what the same neighbour left behind.
    for (const name of shuffled([...samples.keys()], `${round}`)) {
      const parts = contenders[name];
      await parts.prepare?.();
      const start = performance.now();
      const answer = await parts.run();
      if (round >= 0) samples.get(name)?.push(performance.now() - start);
      await parts.check(answer);
    }
  }
  const spreads = [...samples].map(([name, times]) => [name, spreadOf(times)]);
  return Object.fromEntries(spreads) as Record<Name, Spread>;
}

/** Prints each median with its spread, and as a ratio to that of `baseline`. */
export function report<Name extends string>(
  title: string,
  results: Record<Name, Spread>,
  { baseline, unit = 'ms' }: { baseline: NoInfer<Name>; unit?: string },
): void {
  const figure = (value: number): number => Number(value.toPrecision(3));
  console.log(`\n${title}`);
  for (const [name, { median, low, high }] of Object.entries<Spread>(results)) {
    const measured = `${figure(median)} ${unit} (${figure(low)} to ${figure(high)})`;
    const ratio = figure(median / results[baseline].median);
    console.log(`  ${name.padEnd(28)} ${measured.padEnd(32)} ${ratio} × ${baseline}`);
  }
}
