import { ValidationError } from '@kerf/schema';
import type { Workspace } from '../workspace.ts';
import { type ChangeOptions, changeFiles, checkSize, type FilePlan } from './change-files.ts';
import { missingPathError, type ResolvedPath, resolveAllowedPath } from './paths.ts';
import { hashBytes } from './read-file.ts';
import { type Splice, spliceBytes, type TextFile } from './splice-bytes.ts';
import { decodeText } from './text.ts';

/** One edit of a text file that exists. */
export interface FileEdit {
  path: string;
  /** The `hashBytes` of the file that the edit was worked out from. */
  expectedHash?: string;
  /** Called with the file's text, as earlier edits in the list have left it, and its real path. */
  splices(text: string, path: string): Splice[];
}

/** A file as text and as bytes, before and after its edits. */
export interface EditedFile {
  path: string;
  absolute: string;
  before: string;
  after: string;
  bytesBefore: Uint8Array;
  bytes: Uint8Array;
}

/** Edits text files under a lock for each, and gives one result for each. All edits are written, or none is. */
export async function editFiles(
  workspace: Workspace,
  edits: readonly FileEdit[],
  options: ChangeOptions = {},
): Promise<EditedFile[]> {
  const located = new Map<string, ResolvedPath>();
  const byFile = new Map<string, { file: ResolvedPath; edits: FileEdit[] }>();
  for (const edit of edits) {
    const file =
      located.get(edit.path) ?? (await resolveAllowedPath(workspace, edit.path, 'edit', options.context));
    const group = byFile.get(file.absolute) ?? { file, edits: [] };
    group.edits.push(edit);
    located.set(edit.path, file);
    byFile.set(file.absolute, group);
  }
  const plans = [...byFile.values()].map(
    (group): FilePlan<EditedFile> => ({
      file: group.file,
      async plan(bytes) {
        if (!bytes) throw await missingPathError(workspace, group.file);
        return applyEdits(group.file, bytes, group.edits);
      },
    }),
  );
  return changeFiles(workspace, plans, options);
}

/** The error for a write that was worked out from an older version of the file. */
export function staleFileError(path: string): ValidationError {
  return new ValidationError(`${path} has changed since it was read, so nothing was written. Read it again.`);
}

function applyEdits({ path, absolute }: ResolvedPath, bytes: Buffer, edits: readonly FileEdit[]): EditedFile {
  if (edits.some(({ expectedHash }) => expectedHash !== undefined && expectedHash !== hashBytes(bytes))) {
    throw staleFileError(path);
  }
  const decoded = decodeText(bytes);
  if (!decoded) {
    throw new ValidationError(
      `${path} is binary and can't be edited. Write it whole with encoding: 'base64'.`,
    );
  }
  let file: TextFile = { path, bytes, ...decoded };
  for (const edit of edits) {
    const splices = edit.splices(file.text, path);
    // Checked before it is built, as many matches times a long text could fill the memory.
    const growth = splices.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
    checkSize(path, file.text.length + growth);
    file = spliceBytes(file, splices);
  }
  return { path, absolute, before: decoded.text, after: file.text, bytesBefore: bytes, bytes: file.bytes };
}
