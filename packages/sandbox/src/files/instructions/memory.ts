import type { ModelMessage } from 'ai';
import { isRun, type WorkspaceCall, type WorkspaceSource } from '../../tools/define-tool.ts';
import { diagnosticKey, formatInstructions, type RepositoryInstructions } from './sources.ts';

const EPOCHS_KEPT = 32;

/** The repository's instructions, as a tool's result carries them. */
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

/** Marks what the model has not had yet, and remembers that it now has. */
export type InstructionMemory = (found: RepositoryInstructions, call: WorkspaceCall) => AttachedInstructions;

const memories = new WeakMap<WorkspaceSource, InstructionMemory>();

/** A run's tools all share one memory. Each set of tools on a bare workspace has its own. */
export function instructionMemoryFor(source: WorkspaceSource): InstructionMemory {
  const memory = memories.get(source) ?? createMemory();
  if (isRun(source)) memories.set(source, memory);
  return memory;
}

/** What is new to the model, as it reads it. */
export function formatFresh({ sources, diagnostics, fresh }: AttachedInstructions): string {
  const isFresh = ({ path }: { path: string }): boolean => fresh.includes(path);
  return formatInstructions(sources.filter(isFresh), diagnostics.filter(isFresh));
}

function createMemory(): InstructionMemory {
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
    for (const skipped of found.diagnostics) offer(skipped.path, `\0${skipped.path}`, diagnosticKey(skipped));
    return { ...found, fresh };
  };
}

/** With no epoch to go by, the messages tell whether this is still the conversation that got a delivery. */
function isInView({ callID, step }: Delivery, { context, origin }: WorkspaceCall): boolean {
  if (context.epoch !== undefined || !origin?.messages.length || step?.deref() === origin.messages)
    return true;
  const holdsResult = ({ role, content }: ModelMessage): boolean =>
    role === 'tool' && content.some((part) => part.type === 'tool-result' && part.toolCallId === callID);
  return origin.messages.some(holdsResult);
}
