import { shellQuote } from '@kerf/sandbox/processes';
import { unlessThrown } from '@kerf/schema/parse';
import { z } from 'zod';
import type { Runner, TestResult } from './runner.ts';

const outcomeSchema = z.array(
  z.object({ message: z.string().optional(), '#text': z.string().optional() }).catch({}),
);
const caseSchema = z.object({
  classname: z.string().default(''),
  name: z.string().default(''),
  file: z.string().default(''),
  failure: outcomeSchema.optional(),
  error: outcomeSchema.optional(),
  skipped: outcomeSchema.optional(),
});
const reportSchema = z.object({
  testsuites: z.array(
    z.object({ testsuite: z.array(z.object({ testcase: z.array(caseSchema).default([]) })) }),
  ),
});

export const pytest: Runner = {
  canMaskFailure: true,
  pattern: /^((\S*\/)?python[\d.]* -m |\S*\/)?pytest(?!.* --junit)( |$)/,
  // Only the older kind of JUnit report names each test's file.
  reporting: (file) => ({ flags: `--junitxml=${shellQuote(file)} -o junit_family=xunit1` }),
  async read({ report, placeOf }) {
    const { XMLParser } = await import('fast-xml-parser');
    const parser = new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: '',
      parseTagValue: false,
      htmlEntities: true,
      isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    });
    const suites = reportSchema.safeParse(unlessThrown(() => parser.parse(report))).data?.testsuites;
    const cases = suites?.flatMap(({ testsuite }) => testsuite.flatMap(({ testcase }) => testcase));
    const tests = cases?.map(({ classname, name, file, failure, error, skipped }): TestResult => {
      const [problem] = failure ?? error ?? [];
      // The class name is the module's dotted path, and then the classes. A file that was not collected has none.
      const classes = classname.split('.').filter((part) => /^\p{Lu}/u.test(part));
      return {
        place: placeOf(file),
        name: classname && [...classes, name].join('::'),
        status: problem ? 'failed' : skipped ? 'skipped' : 'passed',
        message: classname ? problem?.message : problem?.['#text']?.match(/^E .*/gm)?.join('\n'),
      };
    });
    return tests && { tests };
  },
};
