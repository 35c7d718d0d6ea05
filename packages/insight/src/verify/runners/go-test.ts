import { posix } from 'node:path';
import { shellQuote } from '@kerf/sandbox/processes';
import { parseJson } from '@kerf/schema/parse';
import { z } from 'zod';
import type { Runner, TestResult } from './runner.ts';

/** A line of `go test -json`. Go 1.24 and later report a compiler's errors so too, under `ImportPath`. */
const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().default(''),
  Test: z.string().default(''),
  Output: z.string().default(''),
});

const STATUSES: Readonly<Record<string, TestResult['status']>> = {
  pass: 'passed',
  fail: 'failed',
  skip: 'skipped',
};
/** Go prints these only because `-json` makes it verbose. */
const PROGRESS = /^(=== (RUN|PAUSE|CONT|NAME) |PASS\n)/;

export const goTest: Runner = {
  canMaskFailure: true,
  alwaysExits: true,
  pattern: /^go test(?!.* -(json|args)\b)( |$)/,
  reporting: (file) => ({ flags: `-json >${shellQuote(file)}` }),
  async read({ report, output, readNearest }) {
    const manifest = await readNearest('go.mod');
    const module = /^module\s+"?([^\s"]+)/m.exec(manifest?.text ?? '')?.[1] ?? '';
    const placeOf = (name: string): string =>
      posix.join(manifest?.place ?? '.', '..', posix.relative(`/${module}`, `/${name}`));

    const tests: TestResult[] = [];
    /** What each test has printed, until it is known to have passed. */
    const printed = new Map<string, string>();
    const packagesWithFailedTest = new Set<string>();
    for (const line of report.split('\n')) {
      const event = eventSchema.safeParse(parseJson(line) ?? { Action: 'output', Output: `${line}\n` }).data;
      if (!event) continue;
      const { Action, Package, Test, Output } = event;
      const key = `${Package}\0${Test}`;
      if (Output && !PROGRESS.test(Output)) printed.set(key, (printed.get(key) ?? '') + Output);
      const status = STATUSES[Action];
      if (!status) continue;
      const message = status === 'failed' ? printed.get(key)?.replace(/^\s*--- FAIL.*\n/gm, '') : undefined;
      if (Test && status === 'failed') packagesWithFailedTest.add(Package);
      else if (Test) printed.delete(key);
      if (Test || (status === 'failed' && !packagesWithFailedTest.has(Package)))
        tests.push({ place: placeOf(Package), name: Test, status, message });
    }
    return report ? { tests, output: `${output}${[...printed.values()].join('')}` } : undefined;
  },
};
