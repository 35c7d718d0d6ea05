import { hashBytes } from '@kerf/sandbox/files';
import type { WorkspaceCall } from '@kerf/sandbox/tools';

/** What the tools remember of one conversation. Make it with `createToolMemory`, and treat it as opaque. */
export interface ToolMemory {
  /** The hash of each file as the model last saw it. */
  readonly hashes: Map<string, string>;
  /** The latest images by id, so that results need not carry their bytes. */
  readonly images: Map<string, Buffer>;
}

/** A memory to keep with a conversation whose tools are made anew for each request. */
export function createToolMemory(): ToolMemory {
  return { hashes: new Map(), images: new Map() };
}

/** What the model last saw of a file, so that `write_file` overwrites no change that it has not seen. */
export interface SeenFile {
  saw(bytes: Uint8Array): void;
  /** False for a file that was never read, unless it had unsaved text, which a command can't have shown. */
  hasChanged(bytes: Uint8Array): boolean;
  /** The model knows its own edit, but nothing of a change made before it. */
  edited(before: Uint8Array, after: Uint8Array): void;
}

export function seenFile(
  { hashes }: ToolMemory,
  { workspace, context }: WorkspaceCall,
  absolute: string,
): SeenFile {
  // A folder of the host is the same folder each time that it is opened.
  const place = workspace.hostRoot === undefined ? workspace.id : '';
  const key = `${context.subagentID ?? ''}\0${place}\0${absolute}`;
  return {
    saw: (bytes) => void hashes.set(key, hashBytes(bytes)),
    hasChanged: (bytes) =>
      hashes.has(key)
        ? hashes.get(key) !== hashBytes(bytes)
        : workspace.buffers?.hadUnsaved(absolute) === true,
    edited(before, after) {
      if (hashes.has(key) && hashes.get(key) === hashBytes(before)) hashes.set(key, hashBytes(after));
    },
  };
}
