import { appendFileSync, existsSync, readFileSync } from 'node:fs';

export interface Trial<Result> {
  project: string;
  id: string;
  run(): Promise<Result>;
}

export type Row<Result> = Result & Pick<Trial<Result>, 'project' | 'id'>;

export function readLines<Line>(file: string): Line[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Runs the trials that `file` has no result for, so that a run that was stopped goes on. Gives all the results. */
export async function runTrials<Result>(
  trials: Iterable<Trial<Result>> | AsyncIterable<Trial<Result>>,
  file: string,
): Promise<Row<Result>[]> {
  const finished = readLines<Row<Result>>(file);
  for await (const { project, id, run } of trials) {
    if (finished.some((row) => row.project === project && row.id === id)) continue;
    const line = JSON.stringify({ project, id, ...(await run()) });
    console.error(line);
    appendFileSync(file, `${line}\n`);
  }
  return readLines(file);
}

/** Prints a table of figures for each project, and for all of them. */
export function printFigures<Result>(rows: Row<Result>[], figuresOf: (rows: Row<Result>[]) => object): void {
  const groups = [...Map.groupBy(rows, ({ project }) => project), ['all', rows] as const];
  console.table(Object.fromEntries(groups.map(([name, group]) => [name, figuresOf(group)])));
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Number((((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2).toFixed(2));
}
