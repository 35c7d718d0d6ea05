import type { CodingBackend } from '@kerf/backend-contract';
import { runTask } from '@kerf/backend-contract/internal';
import { openProject } from '@kerf/insight/internal';
import { KerfError } from '@kerf/schema';

/** A backend that needs no model. It does what its rules cover, and is `stuck` on anything else. */
export function rulesBackend(): CodingBackend {
  return {
    code: (request) =>
      runTask(request, async (task) => {
        const [, name, to] = /^rename ([\w$.]+) to ([\w$]+)$/i.exec(request.task.trim()) ?? [];
        if (!name || !to) return { status: 'stuck', summary: 'No rule covers this request.' };
        const project = openProject(task.workspace);
        try {
          const { files, diff } = await project.rename({ name, to }, { dryRun: true, signal: task.signal });
          const { text } = await task.call(
            {
              tool: 'rename_symbol',
              input: { name, newName: to },
              traits: { readOnly: false, untrusted: false, outbound: false },
              requests: files.map((resource) => ({ action: 'edit', resource })),
              preview: async () => ({ diff }),
            },
            async ({ mayRead }) => {
              const output = await project.rename(
                { name, to },
                { scope: files, mayRead, signal: task.signal },
              );
              return { text: output.summary, output };
            },
          );
          return { status: 'done', summary: text };
        } catch (error) {
          if (error instanceof KerfError) return { status: 'stuck', summary: error.message };
          throw error;
        }
      }),
  };
}
