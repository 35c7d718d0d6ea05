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
    return [{ action: call.tool, resource: '*', changes: false, harmless: true, input: call.input }];
  const isUnconfined = call.requests.some(({ action }) => action === 'unconfined');
  const lists = call.requests.map(async (request): Promise<Access[]> => {
    if (isPathAction(request.action)) return pathAccesses(request, call.tool, site);
    // The line's commands are judged for it one by one, below.
    if (request.action === 'unconfined' && call.requests.some(({ action }) => action === 'shell')) return [];
    // A rule that allows the tool must not allow every host.
    if (request.action === 'network') return [{ ...request, changes: !call.traits.readOnly }];
    if (request.action !== 'shell') return [{ ...request, tool: call.tool, changes: !call.traits.readOnly }];
    shellJudge ??= await import('./shell/accesses.ts');
    const found = await shellJudge.shellAccesses(request, site);
    return found.flatMap((access) => {
      if (access.action !== 'shell') return access;
      return [{ ...access, tool: call.tool }, ...(isUnconfined ? [unconfinedAccess(access)] : [])];
    });
  });
  return (await Promise.all(lists)).flat();
}

/** Variables such as `LD_PRELOAD` change what a command runs, so they are part of what a rule must allow. */
function unconfinedAccess({ resource, cwd, spellings = [], approveAs, danger }: Access): Access {
  const action = 'unconfined';
  const withVariables = spellings.find((text) => /^\w+\+?=/.test(text) && text.endsWith(` ${resource}`));
  return {
    action,
    resource: withVariables ?? resource,
    cwd,
    spellings: [resource, ...spellings],
    danger,
    changes: true,
    ...(approveAs && { approveAs: { ...approveAs, action } }),
  };
}

async function pathAccesses(request: AccessRequest, tool: string, site: ToolEnvironment): Promise<Access[]> {
  const resource = resourceOf(site.folder, request.resource);
  const path = posix.resolve(site.folder.root, resource);
  const spellings = request.link === undefined ? [] : [resourceOf(site.folder, request.link)];
  if (request.action === 'read') {
    // A folder of source may be called `credentials`. The files in it are judged one by one.
    const nameOnly =
      [resource, ...spellings].some(isSecretFile) && (await site.host.realpath(`${path}/.`)) !== undefined;
    return [{ action: 'read', resource, spellings, tool, changes: false, nameOnly }];
  }

  // An edit's diff and its errors quote the file, so editing one that exists also reads it.
  const edit: Access = { action: 'edit', resource, spellings, tool, changes: true };
  const read: Access = { action: 'read', resource, spellings, changes: false };
  const leaks =
    site.policy(read, [path]).effect !== 'allow' && (await site.host.realpath(path)) !== undefined;
  return leaks ? [edit, read] : [edit];
}
