import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { type Access, isPathAction } from './access.ts';
import { type Folder, isDevice, isFree, isOpened, isWithin } from './folder.ts';
import type { PermissionOptions } from './options.ts';

type Sandbox = NonNullable<PermissionOptions['confinement']>;

/** The accesses to paths that confinement may be keeping from a call. */
export function outsideAccesses(accesses: readonly Access[], folder: Folder): Access[] {
  return accesses.filter(
    ({ action, resource }) =>
      isPathAction(action) &&
      posix.isAbsolute(resource) &&
      !isDevice(resource) &&
      !isFree(folder, resource) &&
      !isOpened(folder, action, resource),
  );
}

/** Opens approved paths in the sandbox. Returns those that it left closed. */
export async function widen(
  sandbox: Sandbox,
  approved: readonly Access[],
  folder: Folder,
): Promise<Access[]> {
  const closed: Access[] = [];
  for (const access of approved) {
    const { action, resource, makes } = access;
    // Approving `ls ~` must not open the keys below it to every later command.
    const holdsCredentials = folder.private.some(
      (path) => path !== resource && isWithin(resource, path) && existsSync(path),
    );
    if (holdsCredentials) closed.push(access);
    else await sandbox.allow(resource, action === 'edit' ? 'write' : 'read', makes);
  }
  return closed;
}

/** Of accesses that nobody opened, those that may fail with no clear cause. A plain read of a hidden path says why. */
export function blocked(accesses: readonly Access[], folder: Folder): Access[] {
  return accesses.filter(
    ({ action, resource }) =>
      action === 'edit' || (resource !== '/' && folder.private.some((path) => isWithin(resource, path))),
  );
}
