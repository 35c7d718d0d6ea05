import type { SandboxProvider } from '../provider.ts';
import { FILE_CHECKS } from './file-checks.ts';
import { LIFECYCLE_CHECKS, newLabels } from './lifecycle-checks.ts';
import type { WorkspaceChecks } from './probes.ts';
import { PROCESS_CHECKS } from './process-checks.ts';

export interface ProviderCase {
  name: string;
  /** Rejects when the provider breaks the contract. It disposes of the workspaces that it makes. */
  run(): Promise<void>;
}

/**
 * What every provider must do, as cases for any test runner. Workspaces need a POSIX shell and its
 * usual utilities. `makeProvider` is called for each case, and twice where one provider must find
 * what another made.
 *
 * @example
 * for (const { name, run } of providerSuite(() => mySandbox())) test(name, run);
 */
export function providerSuite(
  makeProvider: () => SandboxProvider | Promise<SandboxProvider>,
): ProviderCase[] {
  // One workspace serves a whole group, since making one may take seconds.
  const group = (name: string, checks: WorkspaceChecks): ProviderCase => ({
    name,
    async run() {
      const workspace = await (await makeProvider()).create({ labels: newLabels() });
      try {
        for (const [title, check] of Object.entries(checks)) {
          await check(workspace).catch((cause: unknown) => {
            throw new Error(`Not so: ${title}. ${cause}`, { cause });
          });
        }
      } finally {
        await workspace.dispose();
      }
    },
  });
  return [
    group('a workspace reads and writes files', FILE_CHECKS),
    group('a workspace runs and ends programs', PROCESS_CHECKS),
    ...Object.entries(LIFECYCLE_CHECKS).map(([name, check]) => ({
      name,
      run: async () => check(await makeProvider(), await makeProvider()),
    })),
  ];
}
