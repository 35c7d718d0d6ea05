import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type AccessRequest, KerfError } from '@kerf/schema';
import { messageOf, parseJson, parseOptions } from '@kerf/schema/utils';
import { z } from 'zod';

/** The format of a line in the file. */
const FORMAT_VERSION = 1;

/** A request that was answered with `always`. It is compared whole, and is never a pattern. */
export interface Approval extends AccessRequest {
  /** It was given in a tainted run, and so is valid in one. */
  tainted?: boolean;
}

/** Keeps the requests that were answered with `always`, for each folder. */
export interface ApprovalStore {
  list(folder: string): Promise<readonly Approval[]>;
  add(folder: string, approvals: readonly Approval[]): Promise<void>;
}

export function memoryApprovals(): ApprovalStore {
  const folders = new Map<string, readonly Approval[]>();
  return {
    list: async (folder) => folders.get(folder) ?? [],
    add: async (folder, approvals) => {
      folders.set(folder, [...(folders.get(folder) ?? []), ...approvals]);
    },
  };
}

/** Keeps approvals as lines of JSON. It only appends, so processes can share the file with no lock. */
export function fileApprovals(file: string): ApprovalStore {
  parseOptions('fileApprovals', z.object({ file: z.string().min(1) }), { file });
  const fail = (error: unknown): never => {
    const message = `Could not use the approvals in ${file}: ${messageOf(error)}. Check that it can be read and written.`;
    throw new KerfError('approvals_storage', message, { cause: error });
  };
  return {
    async list(folder) {
      const text = await readFile(file, 'utf8').catch((error) =>
        error.code === 'ENOENT' ? '' : fail(error),
      );
      return text.split('\n').flatMap((line) => approvalIn(line, folder) ?? []);
    },
    async add(folder, approvals) {
      // Starting with a line break keeps these apart from a line that a crash cut short.
      const lines = approvals.map(
        (approval) => `\n${JSON.stringify({ version: FORMAT_VERSION, folder, ...approval })}`,
      );
      await mkdir(dirname(file), { recursive: true, mode: 0o700 }).catch(fail);
      await appendFile(file, lines.join(''), { mode: 0o600 }).catch(fail);
    },
  };
}

/** A damaged or newer line approves nothing, so its request is asked again. */
function approvalIn(line: string, wanted: string): Approval | undefined {
  const { version, folder, ...approval } = Object(parseJson(line.trim()));
  return version === FORMAT_VERSION && folder === wanted ? approval : undefined;
}
