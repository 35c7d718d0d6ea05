import { posix } from 'node:path';
import { type Access, isPathAction } from './access.ts';
import { type Folder, isWithin } from './folder.ts';
import { isSecretFile } from './secret-files.ts';

// Case is ignored, as the file system of macOS ignores it.
const GIT = /(^|\/)\.git(\/|$)/i;
const SETTINGS = /(^|\/)\.kerf(\/|$)/i;

/** Why the built-in agents ask about an access, if they do. `granted` paths don't count as outside the project. */
export function concernOf(access: Access, folder: Folder, granted: readonly string[]): string | undefined {
  const { action, resource } = access;
  if (!isPathAction(action)) return access.danger;
  if (action === 'read' && !access.nameOnly && isSecretFile(resource)) return 'may show secrets';
  const protection = action === 'edit' ? protectionOf(resource, folder) : undefined;
  if (protection) return protection;
  const isPrivate = folder.privatePattern.test(posix.resolve(folder.root, resource));
  if (isPrivate && !access.nameOnly) return 'touches credentials or private data';
  const outside = posix.isAbsolute(resource) && !granted.some((path) => isWithin(path, resource));
  return outside ? 'goes outside the project folder' : undefined;
}

/** Why writing this path always needs approval, if it does. */
function protectionOf(resource: string, { root, settings }: Folder): string | undefined {
  if (GIT.test(resource)) return "changes git's own files";
  const path = posix.resolve(root, resource);
  const isSetting = SETTINGS.test(resource) || settings.some((setting) => isWithin(setting, path));
  return isSetting ? "changes Kerf's settings" : undefined;
}
