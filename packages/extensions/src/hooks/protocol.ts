import { posix } from 'node:path';
import type { ToolHookEvent } from '@kerf/schema';
import { CLAUDE_NAMES } from '../claude-tools.ts';

type Fields = Record<string, unknown>;

/** A call as Claude Code's hook protocol writes it. */
export interface ProtocolCall {
  tool_name: string;
  tool_input: Fields;
}

const EDIT_FIELDS = { oldString: 'old_string', newString: 'new_string', replaceAll: 'replace_all' };

/** For each tool, the protocol's names for the fields that it names differently. */
const FIELD_NAMES: Readonly<Record<string, Record<string, string>>> = {
  bash: { timeoutMs: 'timeout', background: 'run_in_background' },
  read_file: { path: 'file_path' },
  write_file: { path: 'file_path' },
  edit_file: { path: 'file_path', ...EDIT_FIELDS },
  multi_edit: { path: 'file_path', ...EDIT_FIELDS },
  task: { agent: 'subagent_type' },
  skill: { name: 'skill' },
};

export function toProtocol({ tool, input }: ToolHookEvent, root: string): ProtocolCall {
  const fields = renameFields(input, FIELD_NAMES[tool]);
  if (typeof fields.file_path === 'string') fields.file_path = posix.resolve(root, fields.file_path);
  return { tool_name: CLAUDE_NAMES[tool] ?? tool, tool_input: fields };
}

/** Turns a hook's `updatedInput` into the tool's own input. Fields that it leaves out stay as they were. */
export function fromProtocol({ tool, input }: ToolHookEvent, updated: unknown): Fields {
  const reversed = Object.entries(FIELD_NAMES[tool] ?? {}).map(([own, theirs]) => [theirs, own]);
  return { ...Object(input), ...renameFields(updated, Object.fromEntries(reversed)) };
}

/**
 * Any other call that writes files, such as a patch or a rename, as the `Edit` and `Write` calls that it amounts to.
 * A guard or a formatter that is written for those two would otherwise never see it.
 */
export function asEdits({ tool, editedPaths, edits = [] }: ToolHookEvent, root: string): ProtocolCall[] {
  if (tool === 'edit_file' || tool === 'write_file') return [];
  const described = new Set(edits.map(({ path }) => posix.resolve(root, path)));
  const others = editedPaths.filter((path) => !described.has(posix.resolve(root, path)));
  return [...edits, ...others.map((path) => ({ path, oldText: '', newText: '' }))].map(
    ({ path, oldText, newText }) => {
      const file_path = posix.resolve(root, path);
      return oldText === undefined
        ? { tool_name: 'Write', tool_input: { file_path, content: newText } }
        : { tool_name: 'Edit', tool_input: { file_path, old_string: oldText, new_string: newText } };
    },
  );
}

function renameFields(input: unknown, names?: Record<string, string>): Fields {
  const entries = Object.entries(Object(input)).map(([key, value]) => [
    names?.[key] ?? key,
    names && key === 'edits' && Array.isArray(value) ? value.map((edit) => renameFields(edit, names)) : value,
  ]);
  return Object.fromEntries(entries);
}
