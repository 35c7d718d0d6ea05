import { randomUUID } from 'node:crypto';
import { type CodingBackend, runTask } from '@kerf/backend-contract';
import { parseOptions } from '@kerf/schema/parse';
import { type AcpBackendOptions, optionsSchema } from './options.ts';

/** A backend that hands each task to another coding agent, over the Agent Client Protocol. */
export function acpBackend(options: AcpBackendOptions): CodingBackend {
  parseOptions('acpBackend', optionsSchema, options);
  const { command, args = [] } = options;
  return {
    code: (request) =>
      runTask(request, async (task) => {
        // An agent can write without asking, so starting it counts as a write and takes the snapshot.
        const decision = await task.authorize({
          callID: randomUUID(),
          tool: 'acp_agent',
          input: { command, args },
          traits: { readOnly: false, untrusted: false, outbound: true },
          requests: [{ action: 'acp_agent', resource: command }],
        });
        if (!decision.allowed) return { status: 'stuck', summary: decision.reason };
        const { converse } = await import('./converse.ts');
        return converse(request, task, options);
      }),
  };
}
