import type { Authorize } from '@kerf/schema';
import type { ToolSet } from 'ai';
import { createGate } from './gate.ts';
import { checkOptions, type PermissionOptions } from './options.ts';
import { createSdkApprovals, type ToolApproval } from './tool-approval.ts';
import { wrapTools } from './wrap.ts';

export interface Guard {
  /** Decides on a call that is already described, for a loop that runs tools itself. */
  authorize: Authorize;
  /** The same tools, each call of which is judged first. A refusal throws a `ToolDeniedError`. */
  wrap<Tools extends ToolSet>(tools: Tools): Tools;
  /** For the AI SDK's `toolApproval` setting: what would ask becomes its approval request. */
  toolApproval(tools: ToolSet): ToolApproval;
  /** Decides on a host that a confined command is waiting to reach. It fits `askHost` of `@kerf/sandbox-local`. */
  askHost(request: { host: string; port: number }, options?: { signal?: AbortSignal }): Promise<boolean>;
  /** Whether the rules let this file's text be shown without asking. */
  mayRead(path: string): boolean;
  /** The absolute paths of the user's credentials, and `options.privatePaths`. They ask even inside the root. */
  privatePaths: readonly string[];
}

/** A public name stands for its two web ports. Anything else is approved a port at a time. */
function hostResource(host: string, port: number): string {
  const isPublicName = /\.[a-z][^.:]*$/.test(host) && !host.endsWith('.localhost');
  if (isPublicName && (port === 443 || port === 80)) return host;
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Makes a guard for one run: taint, once set, lasts as long as the guard. */
export function createGuard(options: PermissionOptions): Guard {
  checkOptions(options);
  const gate = createGate(options);
  const sdk = createSdkApprovals(gate);
  const hook = options.beforeToolExecution;
  return {
    async authorize(call) {
      const said = await hook?.(call);
      if (said && 'refuse' in said) return { allowed: false, reason: said.refuse };
      if (said && 'input' in said && said.input !== call.input) {
        return {
          allowed: false,
          reason: 'beforeToolExecution changed the input, which only wrapped tools can take.',
        };
      }
      return gate.decide(call);
    },
    wrap: (tools) => wrapTools(tools, { gate, sdk, hook }),
    toolApproval: sdk.forTools,
    async askHost({ host, port }, { signal } = {}) {
      const decision = await gate.decide({
        callID: `network_${crypto.randomUUID()}`,
        tool: 'bash',
        input: { host, port },
        traits: { readOnly: false, untrusted: false, outbound: true },
        requests: [{ action: 'network', resource: hostResource(host, port) }],
        signal,
      });
      return decision.allowed;
    },
    mayRead: gate.mayRead,
    privatePaths: gate.privatePaths,
  };
}
