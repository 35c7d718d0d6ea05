import { posix } from 'node:path';
import type { AccessRequest, ProposedCall } from '@kerf/schema';
import { type Access, isPathAction } from './access.ts';
import { resourceOf } from './folder.ts';
import type { ToolEnvironment } from './policy.ts';
import { isSecretFile } from './secret-files.ts';

/** The shell analyser is loaded at the first command and cached, so that later ones skip the module loader. */
let shellJudge: typeof import('./shell/accesses.ts') | undefined;

/** A call that requests nothing is known by its tool's name. */
export function requestsOf(call: ProposedCall): AccessRequest[] {
  return call.requests.length > 0 ? call.requests : [{ action: call.tool, resource: '*' }];
}

/** Everything that a call would do. */
export async function accessesOf(call: ProposedCall, site: ToolEnvironment): Promise<Access[]> {
  if (call.requests.length === 0)
    return [{ action: call.tool, resource: '*', changes: false, harmless: true }];
  const lists = call.requests.map(async (request): Promise<Access[]> => {
    if (isPathAction(request.action)) return pathAccesses(request, call.tool, site);
    if (request.action !== 'shell') return [{ ...request, tool: call.tool, changes: !call.traits.readOnly }];
    shellJudge ??= await import('./shell/accesses.ts');
    const found = await shellJudge.shellAccesses(request, site);
    return found.map((access) => (access.action === 'shell' ? { ...access, tool: call.tool } : access));
  });
  return (await Promise.all(lists)).flat();
}

async function pathAccesses(request: AccessRequest, tool: string, site: ToolEnvironment): Promise<Access[]> {
  const resource = resourceOf(site.folder, request.resource);
  const path = posix.resolve(site.folder.root, resource);
  if (request.action === 'read') {
    // A folder of source may be called `credentials`. The files in it are judged one by one.
    const nameOnly = isSecretFile(resource) && (await site.host.realpath(`${path}/.`)) !== undefined;
    return [{ action: 'read', resource, tool, changes: false, nameOnly }];
  }

  // An edit's diff and its errors quote the file, so editing one that exists also reads it.
  const edit: Access = { action: 'edit', resource, tool, changes: true };
  const read: Access = { action: 'read', resource, changes: false };
  const leaks =
    site.policy(read, [path]).effect !== 'allow' && (await site.host.realpath(path)) !== undefined;
  return leaks ? [edit, read] : [edit];
}
