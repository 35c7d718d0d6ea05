/** One test's result, from its runner's report. */
export interface TestResult {
  /** From the root: its file, or for Go its package's folder. For Cargo it is the root file of its target. */
  place: string;
  /** With the names of its groups. It is empty for a file or package that failed as a whole. */
  name: string;
  status: 'passed' | 'failed' | 'skipped';
  /** For a failure. */
  message?: string;
}

/** What a run left behind. */
export interface RunRecord {
  /** The text of the report file, which is empty when none was written. */
  report: string;
  output: string;
  /** Makes a path that the runner wrote relative to the root. */
  placeOf(path: string): string;
  /** Reads a file beside the command, or in the nearest folder above it. */
  readNearest(name: string): Promise<{ place: string; text: string } | undefined>;
}

export interface Report {
  tests: TestResult[];
  /** What the runner would have printed, where the report took the place of that. */
  output?: string;
}

/** How to get the result of each test out of a test runner. */
export interface Runner {
  /** Matches a command that starts it, and has no reporting of its own that ours would disturb. */
  pattern: RegExp;
  /** The project's own code can choose its exit code, so only the report tells whether tests failed. */
  canMaskFailure?: boolean;
  /** It exits once its tests have ended, whatever they leave open. So its silence is only a slow test. */
  alwaysExits?: boolean;
  /** What makes it write its report to `file`. */
  reporting(file: string): { flags?: string; setup?: string; files?: Record<string, string> };
  read(record: RunRecord): Report | undefined | Promise<Report | undefined>;
}

export function keyOf({ place, name }: TestResult): string {
  return `${place}\0${name}`;
}

export function failuresIn(tests: readonly TestResult[] | undefined): TestResult[] {
  return tests?.filter(({ status }) => status === 'failed') ?? [];
}
