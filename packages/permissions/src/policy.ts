import { posix } from 'node:path';
import type { Restriction, Rule } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { type Access, isPathAction } from './access.ts';
import { type Folder, isDevice, isFree, isOpened, isPrivateFor, isWithin, resourceOf } from './folder.ts';
import type { Host } from './host.ts';
import type { PermissionOptions } from './options.ts';
import { type Effect, isStricter, restrictionFinder, ruleFinder } from './rules.ts';
import { scopeMatcher } from './scope.ts';
import { isSecretFile } from './secret-files.ts';

const GIT = /(^|\/)\.git(\/|$)/i;
const SETTINGS = /(^|\/)\.kerf(\/|$)/i;

export interface Verdict {
  effect: Effect;
  /** The reason, as the end of a sentence whose subject is the access. */
  why: string;
  /** A rule gave it, and not the agent's defaults. */
  isRuled?: boolean;
}

/** Judges one access, with no I/O. Paths in `granted` were approved for this call. */
export type Policy = (access: Access, granted?: readonly string[]) => Verdict;

const ALLOWED: Verdict = { effect: 'allow', why: 'is allowed' };
const UNMATCHED: Verdict = { effect: 'ask', why: 'matches no rule' };

export function createPolicy(options: PermissionOptions, folder: Folder): Policy {
  const { agent = 'build', scope = [] } = options;
  const userRule = ruleFinder(options.rules ?? [], folder.root);
  const repositoryRule = ruleFinder(options.repositoryRules ?? [], folder.root);
  const restriction = restrictionFinder(options.restrictions ?? [], folder.root);
  const inScope = scope.length > 0 ? scopeMatcher(scope, folder.root) : undefined;

  /** The hard limits, which no rule or approval can override. */
  const limit = (access: Access): string | undefined => {
    if (agent === 'plan' && access.changes) {
      return 'could change something, and the plan agent only reads: describe the change instead';
    }
    if (inScope && access.action === 'edit' && !access.inShell && !inScope(access.resource)) {
      return `is outside the scope of this run: only files that match ${scope.join(', ')} may change`;
    }
    return undefined;
  };

  const byAgent = (access: Access, granted: readonly string[]): Verdict => {
    if (agent === false && !access.harmless) return UNMATCHED;
    const why = concernOf(access, folder, granted);
    return why === undefined ? ALLOWED : { effect: 'ask', why };
  };

  return (access, granted = []) => {
    const isPath = isPathAction(access.action);
    if (isPath && isDevice(access.resource)) return ALLOWED;
    const free = isPath && isFree(folder, access.resource);
    const why = free ? undefined : limit(access);
    if (why !== undefined) return { effect: 'deny', why };

    const own = byRule(userRule(access), 'the') ?? byAgent(access, granted);
    const added = byRule(repositoryRule(access), "the repository's") ?? ALLOWED;
    const verdict = stricter(stricter(own, added), byRestriction(restriction(access)) ?? ALLOWED);
    return free && verdict.effect === 'ask' ? ALLOWED : verdict;
  };
}

function stricter(verdict: Verdict, other: Verdict): Verdict {
  return isStricter(other.effect, verdict.effect) ? other : verdict;
}

function byRestriction(restriction: Restriction | undefined): Verdict | undefined {
  if (!restriction) return undefined;
  const { effect, rule, file } = restriction;
  const verb = effect === 'deny' ? 'is denied by' : 'matches';
  return { effect, isRuled: true, why: `${verb} the rule ${quote(rule)} in ${file}` };
}

function byRule(rule: Rule | undefined, whose: string): Verdict | undefined {
  if (!rule) return undefined;
  const verb = rule.effect === 'deny' ? 'is denied by' : 'matches';
  return {
    effect: rule.effect,
    isRuled: true,
    why: `${verb} ${whose} rule ${quote(`${rule.action} ${rule.resource}`)}`,
  };
}

/** One line on an access and its verdict, for a person or a model. */
export function explain({ action, resource, cwd }: Access, why: string, folder: Folder): string {
  if (action === 'read') return `Reading ${quote(resource)} ${why}`;
  if (action === 'edit') return `Writing ${quote(resource)} ${why}`;
  if (action === 'shell') return `Running ${quote(resource)}${placeOf(cwd, folder)} ${why}`;
  if (action === 'unconfined') return `Running ${quote(resource)}${placeOf(cwd, folder)} unconfined ${why}`;
  if (action === 'network') return `Connecting to ${quote(resource)} ${why}`;
  if (action === 'folder') return `Working in ${quote(resource)} ${why}`;
  return `Using ${action}${resource === '*' ? '' : ` on ${quote(resource)}`} ${why}`;
}

/** Says in which folder a command runs. It is empty for the root. */
export function placeOf(cwd: string | undefined, folder: Folder): string {
  const place = resourceOf(folder, cwd ?? '.');
  return place === '.' ? '' : ` in ${quote(place.replace(/\/?$/, '/'))}`;
}

export function quote(text: string): string {
  const start = cutText(text, 160);
  return `\`${start.replace(/[\s\p{Cc}]+/gu, ' ')}${start === text ? '' : '…'}\``;
}

// Case is ignored, as the file system of macOS ignores it.

/** Why the built-in agents ask about an access, if they do. `granted` paths don't count as outside the project. */
function concernOf(access: Access, folder: Folder, granted: readonly string[]): string | undefined {
  const { action, resource } = access;
  if (action === 'unconfined') return 'gives it all of your files and the network';
  if (action === 'network') return 'lets commands fetch from that host and send data to it';
  if (!isPathAction(action)) return access.danger;
  const names = [resource, ...(access.spellings ?? [])];
  if (action === 'read' && !access.nameOnly && names.some(isSecretFile)) return 'may show secrets';
  const protection = action === 'edit' && names.map((name) => protectionOf(name, folder)).find(Boolean);
  if (protection) return protection;
  const isPrivate = isPrivateFor(folder, action, posix.resolve(folder.root, resource));
  if (isPrivate && !access.nameOnly) return 'touches credentials or private data';
  const outside = posix.isAbsolute(resource) && !granted.some((path) => isWithin(path, resource));
  return outside && !isOpened(folder, action, resource) ? 'goes outside the project folder' : undefined;
}

/** Why writing this path always needs approval, if it does. */
export function protectionOf(resource: string, { root, settings }: Folder): string | undefined {
  if (GIT.test(resource)) return "changes git's own files";
  const path = posix.resolve(root, resource);
  const isSetting = SETTINGS.test(resource) || settings.some((setting) => isWithin(setting, path));
  return isSetting ? "changes Kerf's settings" : undefined;
}

/** What the policy needs to know about the place where the tools work. */
export interface ToolEnvironment {
  folder: Folder;
  host: Host;
  policy: Policy;
  /** The absolute paths that `ask` and `deny` rules name. */
  rulePaths: readonly string[];
  unrecoverable: PermissionOptions['unrecoverable'];
  /** Why work in this folder needs approval. It is cleared once that is given. */
  rootConcern: string | undefined;
  /** What the run knows of git's stashes: those from before it, and the files of any of those that it popped. */
  stashes: { older?: Promise<string[] | undefined>; poppedFiles: Set<string> };
}
