import { shellQuote } from '@kerf/sandbox/processes';
import type { PlannedCheck } from '../project/project.ts';

export interface Check extends PlannedCheck {
  /** Set when it runs only the nearest tests. */
  narrowing?: Narrowing;
  /** A build that makes nothing that the tests need. */
  isStandalone?: boolean;
  /** For a package's whole suite: whether a test file may belong to it. */
  covers?(path: string): boolean;
  /** For a package's whole suite: how to run only these of its test files, if its runner can. */
  narrowTo?(paths: readonly string[]): Narrowing | undefined;
}

/** A test command, and the files or folders that it is limited to, relative to its own folder. */
export interface Narrowing {
  runner: string;
  paths: readonly string[];
}

export function withoutPlan({ kind, command, directory }: Check): PlannedCheck {
  return { kind, command, directory };
}

export function narrowedCommand({ runner, paths }: Narrowing): string {
  return [runner, ...paths.map((path) => (/^[\w./-]+$/.test(path) ? path : shellQuote(path)))].join(' ');
}

/** A suite's check for only these test files, where its runner can do that. */
export function narrowedCheck(
  { kind, directory, narrowTo }: Check,
  paths: readonly string[],
): Check | undefined {
  const narrowing = paths.length > 0 ? narrowTo?.(paths) : undefined;
  return narrowing && { kind, command: narrowedCommand(narrowing), directory, narrowing };
}
