import { grantLimits, listGrants, revokeGrants, type StoredGrant } from '@kerf/runtime/sandboxes';
import { ConfigError, describeGrant } from '@kerf/schema';
import { jsonLine, printable } from '@kerf/schema/text';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { counted } from '../terminal/printable.ts';

interface Flags {
  dir?: string;
  json?: boolean;
  all?: boolean;
}

export async function list(flags: Flags): Promise<void> {
  const grants = await listGrants(prepare(flags));
  print(grants, flags);
  if (flags.json) return;
  log.info(
    grants.length > 0 ? 'Take one back with kerf permissions revoke <id>.' : 'This folder has no grants.',
  );
}

export async function revoke(ids: readonly string[], flags: Flags): Promise<void> {
  if (flags.all ? ids.length > 0 : ids.length === 0)
    throw new ConfigError('Give either the ids that kerf permissions lists, or --all.');
  const revoked = await revokeGrants(prepare(flags), flags.all ? 'all' : ids);
  print(revoked, flags);
  log.info(
    `Took back ${counted(revoked.length, 'grant')}. A running session keeps the hosts and paths it has opened.`,
  );
}

function print(grants: readonly StoredGrant[], { json }: Flags): void {
  process.stdout.write(json ? jsonLine(grants) : grants.map(grantLine).join(''));
}

function grantLine(grant: StoredGrant): string {
  const limits = grantLimits(grant);
  const text = describeGrant(grant) + (limits && ` (${limits})`);
  return `${grant.id}  ${printable(text.replaceAll('\n', '\\n'))}\n`;
}
