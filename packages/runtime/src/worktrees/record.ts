import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError, ValidationError } from '@kerf/schema';
import { describeIssues, unlessThrown } from '@kerf/schema/parse';
import { z } from 'zod';
import type { Runtime } from '../options.ts';
import { userFolders } from '../settings/folders.ts';
import { parseJSON, readSettingsFile } from '../settings/settings-file.ts';

const RECORD_NAME = 'worktree.json';
const FOLDER_NAME = 'kerf-worktrees';

/** A git worktree that Kerf made for a session. */
export interface Worktree {
  /** The folder to start the session in. */
  directory: string;
  /** The folder that it was made from, and to which its changes go back. */
  mainDirectory: string;
  branch: string;
}

const recordSchema = z.object({
  directory: z.string(),
  mainDirectory: z.string(),
  branch: z.string(),
  /** The top of the worktree, which holds `directory`. */
  top: z.string(),
  /** The files of `top` when it was made, where that is more than `directory`. */
  topTree: z.string().optional(),
  /** Its files when it was made, and then each time that they were brought back by this session's turn. */
  bases: z.array(z.object({ tree: z.string(), sessionID: z.string().optional() })).min(1),
});

/** `home` holds the worktree, this record and the snapshots. A confined session reaches only the first. */
export type WorktreeRecord = z.infer<typeof recordSchema> & { home: string };

/** It is beside the data folder, since commands may not read what is in that. */
export function worktreesFolder({ settings }: Runtime): string {
  return join(userFolders(settings.env).data, '..', FOLDER_NAME);
}

export function findWorktree(runtime: Runtime, directory: string): WorktreeRecord | undefined {
  return unlessThrown(() => readWorktree(runtime, directory));
}

function readWorktree(runtime: Runtime, directory: string): WorktreeRecord | undefined {
  const id = directory.split(`/${FOLDER_NAME}/`)[1]?.split('/')[0];
  if (!id) return undefined;
  const home = join(worktreesFolder(runtime), id);
  const file = join(home, RECORD_NAME);
  const text = readSettingsFile(file);
  if (text === undefined) return undefined;
  const { data: record, error } = recordSchema.safeParse(parseJSON(file, text));
  if (error) throw new ConfigError(`${file} is not a worktree's record: ${describeIssues(error)}.`);
  return record.directory === directory ? { ...record, home } : undefined;
}

export function requireWorktree(runtime: Runtime, directory: string): WorktreeRecord {
  const record = readWorktree(runtime, directory);
  if (!record) throw new ValidationError(`${directory} is not a worktree that Kerf made.`);
  return record;
}

export function saveWorktree({ home, ...record }: WorktreeRecord): void {
  const file = join(home, RECORD_NAME);
  writeFileSync(`${file}.new`, JSON.stringify(record));
  renameSync(`${file}.new`, file);
}
