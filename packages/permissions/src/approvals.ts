import { appendFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type AccessRequest, KerfError } from '@kerf/schema';
import { parseJson, parseOptions } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';

/** The formats of a line in the file. A reader of only the first would take a prefix for a whole command. */
const EXACT_VERSION = 1;
const PREFIX_VERSION = 2;

/** A request that was answered with `always`. It is compared whole, unless it is a `prefix`. */
export interface Approval extends AccessRequest {
  /** The resource is a command's first words and ` *`. It holds anywhere in the folder. */
  prefix?: boolean;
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

/**
 * Keeps approvals as lines of JSON. Adding only appends, so processes can share the file with no lock. `warn`
 * is told of a line that is not JSON.
 */
export function fileApprovals(
  file: string,
  warn?: (text: string) => void,
): ApprovalStore & {
  /** Takes these approvals back. Lines that it can't read stay as they are. */
  remove(folder: string, approvals: readonly Approval[]): Promise<void>;
} {
  parseOptions('fileApprovals', z.object({ file: z.string().min(1) }), { file });
  const fail = (error: unknown): never => {
    const message = `Could not use the approvals in ${file}: ${messageOf(error)}. Check that it can be read and written.`;
    throw new KerfError('approvals_storage', message, { cause: error });
  };
  const readLines = async (): Promise<string[]> =>
    (await readFile(file, 'utf8').catch((error) => (error.code === 'ENOENT' ? '' : fail(error)))).split('\n');
  let hasWarned = false;
  return {
    async list(folder) {
      const lines = await readLines();
      const bad = warn && !hasWarned ? lines.findIndex((line) => line.trim() && !parseJson(line.trim())) : -1;
      if (bad >= 0)
        warn?.(`Line ${bad + 1} of ${file} is not one whole JSON value in UTF-8, so it approves nothing.`);
      hasWarned ||= bad >= 0;
      return lines.flatMap((line) => approvalIn(line, folder) ?? []);
    },
    async remove(folder, approvals) {
      if (approvals.length === 0) return;
      const kept = (await readLines()).filter((line) => {
        const found = approvalIn(line, folder);
        return !approvals.some((approval) => isDeepStrictEqual(approval, found));
      });
      const draft = `${file}.${process.pid}`;
      await writeFile(draft, kept.join('\n'), { mode: 0o600 }).catch(fail);
      await rename(draft, file).catch(fail);
    },
    async add(folder, approvals) {
      // Starting with a line break keeps these apart from a line that a crash cut short.
      const lines = approvals.map(
        (approval) =>
          `\n${JSON.stringify({ version: approval.prefix ? PREFIX_VERSION : EXACT_VERSION, folder, ...approval })}`,
      );
      await mkdir(dirname(file), { recursive: true, mode: 0o700 }).catch(fail);
      await appendFile(file, lines.join(''), { mode: 0o600 }).catch(fail);
    },
  };
}

/** A damaged or newer line approves nothing, so its request is asked again. */
function approvalIn(line: string, wanted: string): Approval | undefined {
  try {
    const { version, folder, ...approval } = JSON.parse(line.trim());
    const isKnown = version === (approval.prefix ? PREFIX_VERSION : EXACT_VERSION);
    const isWhole = typeof approval.action === 'string' && typeof approval.resource === 'string';
    return isKnown && isWhole && folder === wanted ? approval : undefined;
  } catch {
    return undefined;
  }
}
