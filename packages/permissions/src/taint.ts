import { type ProposedCall, traitsOf } from '@kerf/schema';
import type { ModelMessage, ToolSet } from 'ai';
import type { Access } from './access.ts';
import type { PermissionOptions } from './options.ts';

/** Whether a run has seen untrusted content. Once it has, it stays so. */
export interface Taint {
  isSet(): boolean;
  set(): void;
  /** Looks for an untrusted tool's result in a history, which may be older than this guard. */
  notice(messages: readonly ModelMessage[] | undefined, tools: ToolSet): void;
}

export function createTaint(options: PermissionOptions): Taint {
  let seen = false;
  return {
    isSet: () => options.isTainted?.() ?? seen,
    set() {
      seen = true;
    },
    notice(messages = [], tools) {
      seen ||= messages.some(
        ({ content }) =>
          Array.isArray(content) &&
          content.some(
            (part) =>
              part.type === 'tool-result' &&
              part.output.type !== 'execution-denied' &&
              traitsOf(tools[part.toolName] ?? {}).untrusted,
          ),
      );
    },
  };
}

/** Whether a call must ask in a tainted run. */
export function isHeld(
  call: ProposedCall,
  accesses: readonly Access[],
  options: Pick<PermissionOptions, 'guardWhenTainted' | 'network'>,
): boolean {
  const chosen = options.guardWhenTainted?.[call.tool];
  const stated = typeof chosen === 'boolean' ? chosen : call.traits.guardWhenTainted;
  if (stated !== undefined) return stated;
  if (call.requests.some(({ action }) => action === 'unconfined')) return true;
  const onlyShell = call.requests.length > 0 && call.requests.every(({ action }) => action === 'shell');
  if (call.traits.outbound && !onlyShell) return true;
  return options.network !== false && accesses.some(({ inShell, changes }) => inShell && changes);
}
