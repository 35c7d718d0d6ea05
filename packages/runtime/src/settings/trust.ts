import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import { z } from 'zod';

const recordSchema = z.discriminatedUnion('version', [
  // Version 1 trusted all later changes too, so an older Kerf must not mistake a version 2 record for it.
  z.object({ version: z.literal(1), trusted: z.boolean() }),
  z.object({
    version: z.literal(2),
    trusted: z.boolean(),
    /** By the `id` of each grant that the user has trusted, the limits that it had then. */
    granted: z.record(z.string(), z.array(z.string())),
    /** The grants that they saw later and refused. */
    declined: z.array(z.string()),
  }),
]);

type StoredTrust = z.infer<typeof recordSchema>;

/** What the user has decided about a folder's own settings. */
export type TrustDecision = Omit<Extract<StoredTrust, { version: 2 }>, 'version'>;

/** One thing in a repository's settings that gives it power: a program, an endpoint or a loosened rule. */
export interface Grant {
  /** A hash of all that decides what it does. */
  id: string;
  /** Hashes of the rules that narrow it. Losing one loosens it. */
  limits: string[];
  file: string;
  /** What the user is shown. Without it the grant is never asked about, and counts only if it was there. */
  description?: string;
}

/** The file in the data folder where one kind of thing is remembered about a project folder. */
export function folderRecord(
  dataDirectory: string,
  kind: 'trust' | 'approvals' | 'history',
  directory: string,
): string {
  return join(dataDirectory, kind, `${hash('sha256', directory).slice(0, 32)}.json`);
}

/** `undefined` until the user has decided. A record that is damaged, or newer, is no decision. */
export function readTrust(record: string): StoredTrust | undefined {
  try {
    return recordSchema.parse(JSON.parse(readFileSync(record, 'utf8')));
  } catch {
    return undefined;
  }
}

export function isGranted({ id, limits }: Grant, decision: TrustDecision | undefined): boolean {
  return (
    decision?.trusted === true && decision.granted[id]?.every((limit) => limits.includes(limit)) === true
  );
}

/** Earlier grants stay, so that going back to another branch asks nothing. */
export function granting(grants: readonly Grant[], earlier?: TrustDecision): TrustDecision {
  const granted = Object.fromEntries(grants.map(({ id, limits }) => [id, limits]));
  return { trusted: true, granted: { ...earlier?.granted, ...granted }, declined: [] };
}

/** With no earlier trust, the whole folder is refused. Otherwise only these grants are. */
export function declining(grants: readonly Grant[], earlier?: TrustDecision): TrustDecision {
  if (!earlier?.trusted) return { trusted: false, granted: {}, declined: [] };
  return { ...earlier, declined: [...new Set([...earlier.declined, ...grants.map(({ id }) => id)])] };
}

export function rememberTrust(record: string, directory: string, decision: TrustDecision): void {
  try {
    mkdirSync(dirname(record), { recursive: true, mode: 0o700 });
    // Another Kerf may be starting in this folder, and must not read half a record.
    const draft = `${record}.${process.pid}`;
    writeFileSync(draft, `${JSON.stringify({ version: 2, directory, ...decision })}\n`, { mode: 0o600 });
    renameSync(draft, record);
  } catch (error) {
    throw new ConfigError(
      `Trust can't be saved (${messageOf(error)}). Set KERF_DATA_DIR to a folder that you can write.`,
    );
  }
}
