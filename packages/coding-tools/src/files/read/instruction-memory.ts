import type { RepositoryInstructions } from '@kerf/sandbox';
import type { ToolCall } from '@kerf/sandbox/internal';
import type { ModelMessage } from 'ai';

const EPOCHS_KEPT = 32;

export interface AttachedInstructions extends RepositoryInstructions {
  /** The paths of the sources and diagnostics that are new to the model. It is shown only those. */
  fresh: string[];
}

interface Delivery {
  version: string;
  callID: string | undefined;
  /** The same for the calls of one step. */
  step: WeakRef<object> | undefined;
}

/** Gives a function that marks what the model has not had yet, and remembers that it now has. */
export function createInstructionMemory(): (
  found: RepositoryInstructions,
  call: ToolCall,
) => AttachedInstructions {
  const epochs = new Map<string, Map<string, Delivery>>();
  return (found, call) => {
    const { workspace, context, origin } = call;
    const key = `${workspace.id} ${context.epoch}`;
    const delivered = epochs.get(key) ?? new Map<string, Delivery>();
    epochs.delete(key);
    epochs.set(key, delivered);
    for (const old of [...epochs.keys()].slice(0, -EPOCHS_KEPT)) epochs.delete(old);

    const fresh: string[] = [];
    const offer = (path: string, name: string, version: string): void => {
      const earlier = delivered.get(name);
      if (
        earlier
          ? earlier.version === version && isInView(earlier, call)
          : context.knownInstructions?.has(version)
      ) {
        return;
      }
      delivered.set(name, { version, callID: origin?.callID, step: origin && new WeakRef(origin.messages) });
      fresh.push(path);
    };
    for (const { path, sha256 } of found.sources) offer(path, path, sha256);
    for (const { path, reason } of found.diagnostics) offer(path, `\0${path}`, reason);
    return { ...found, fresh };
  };
}

/** With no epoch to go by, the messages tell whether this is still the conversation that got a delivery. */
function isInView({ callID, step }: Delivery, { context, origin }: ToolCall): boolean {
  if (context.epoch !== undefined || !origin?.messages.length || step?.deref() === origin.messages)
    return true;
  const holdsResult = ({ role, content }: ModelMessage): boolean =>
    role === 'tool' && content.some((part) => part.type === 'tool-result' && part.toolCallId === callID);
  return origin.messages.some(holdsResult);
}
