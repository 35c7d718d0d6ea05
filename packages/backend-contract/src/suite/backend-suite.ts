import { type BackendUnderTest, CHECKS } from './checks.ts';

export interface BackendCase {
  name: string;
  /** Rejects when the backend breaks the contract. */
  run(): Promise<void>;
}

/**
 * What every backend must do, as cases for any test runner.
 *
 * @example
 * for (const { name, run } of backendSuite({ createBackend, createWorkspace, task })) test(name, run);
 */
export function backendSuite({ createBackend, createWorkspace, task }: BackendUnderTest): BackendCase[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    async run() {
      const workspace = await createWorkspace();
      try {
        for (const [path, content] of Object.entries(task.before)) await workspace.writeFile(path, content);
        const backend = await createBackend();
        await check({
          workspace,
          task,
          code: (more) => backend.code({ workspace, task: task.text, ...more }),
        });
      } finally {
        await workspace.dispose();
      }
    },
  }));
}
