import { shellQuote } from '@kerf/sandbox/processes';
import { parseJson } from '@kerf/schema/parse';
import { z } from 'zod';
import type { Report, Runner, RunRecord, TestResult } from './runner.ts';

const jestReportSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().default(''),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string()).nullish(),
        }),
      ),
    }),
  ),
});

/** Vitest writes Jest's format too. */
function readJestReport({ report, placeOf }: RunRecord): Report | undefined {
  const files = jestReportSchema.safeParse(parseJson(report)).data?.testResults;
  const tests = files?.flatMap(({ name, status, message, assertionResults }): TestResult[] => {
    const place = placeOf(name);
    const results = assertionResults.map(
      (test): TestResult => ({
        place,
        name: [...test.ancestorTitles.filter(Boolean), test.title].join(' > '),
        status: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
        message: test.failureMessages?.[0],
      }),
    );
    const isExplained = status !== 'failed' || results.some((test) => test.status === 'failed');
    return isExplained ? results : [...results, { place, name: '', status: 'failed', message }];
  });
  return tests && { tests };
}

export const vitest: Runner = {
  pattern: /^vitest(?!.* --outputFile)( |$)/,
  reporting: (file) => ({
    flags: `--reporter=default --reporter=json --outputFile.json=${shellQuote(file)}`,
  }),
  read: readJestReport,
};

export const jest: Runner = {
  pattern: /^(jest|node( --\S+)* \S*\/jest(\.js)?)(?!.* --(outputFile|json))( |$)/,
  reporting: (file) => ({ flags: `--json --outputFile=${shellQuote(file)}` }),
  read: readJestReport,
};

/**
 * Node's own JUnit and TAP reports name no file for a test that passes. A file that can't be loaded is reported as a
 * test with the file's name, and its error goes to stderr.
 */
const NODE_REPORTER = String.raw`import { resolve } from 'node:path';

export default async function* (events) {
  const names = [];
  const printed = new Map();
  for await (const { type, data } of events) {
    if (type === 'test:start') names.splice(data.nesting, Infinity, data.name);
    if (type === 'test:stderr') printed.set(resolve(data.file), ((printed.get(resolve(data.file)) ?? '') + data.message).slice(0, 4000));
    if ((type !== 'test:pass' && type !== 'test:fail') || !data.file) continue;
    const { error, type: kind } = data.details;
    const isFile = resolve(data.name) === data.file;
    if (error ? error.failureType === 'subtestsFailed' : isFile || kind === 'suite') continue;
    const status = data.skip || data.todo ? 'skipped' : error ? 'failed' : 'passed';
    const name = isFile ? '' : [...names.slice(0, data.nesting), data.name].join(' > ');
    const message = error && ((isFile && printed.get(data.file)) || String(error.cause ?? error));
    yield JSON.stringify({ place: data.file, name, status, message }) + '\n';
  }
}
`;

const nodeResultSchema = z.object({
  place: z.string(),
  name: z.string(),
  status: z.enum(['passed', 'failed', 'skipped']),
  message: z.string().optional(),
});

export const nodeTest: Runner = {
  pattern: /^(node|tsx)(?!.* --test-reporter) (.* )?--test( |$)/,
  reporting(file) {
    const reporter = `${file}.mjs`;
    const options = [
      '--test-reporter=spec --test-reporter-destination=stdout',
      `--test-reporter=${JSON.stringify(reporter)} --test-reporter-destination=${JSON.stringify(file)}`,
    ].join(' ');
    // Node takes no option after the files, and the variable reaches it anywhere in a script.
    const setup = `case \${NODE_OPTIONS-} in *--test-reporter*) ;; *) export NODE_OPTIONS="\${NODE_OPTIONS-} "${shellQuote(options)} ;; esac`;
    return { setup, files: { [reporter]: NODE_REPORTER } };
  },
  read({ report, placeOf }) {
    const tests = report
      .split('\n')
      .flatMap((line) => nodeResultSchema.safeParse(parseJson(line)).data ?? []);
    return report ? { tests: tests.map((test) => ({ ...test, place: placeOf(test.place) })) } : undefined;
  },
};
