import type { Writable } from 'node:stream';
import { type HostResult, startOnHost } from '../copy/start-on-host.ts';
import type { Login } from './credentials.ts';

/** Variables that would point git at another repository, or make it print what it sends. */
const UNSAFE_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_.*|COMMON_DIR|NAMESPACE|TRACE.*|CURL_VERBOSE)$/;

const SETTINGS = [
  'core.hooksPath=/dev/null',
  ...['post-checkout', 'post-index-change', 'reference-transaction'].map(
    (event) => `hook.${event}.enabled=false`,
  ),
  'core.fsmonitor=',
  'core.autocrlf=false',
  'index.skipHash=false',
  'maintenance.auto=false',
];

/** Git's helpers inherit its descriptors, so the login is in no file, argument or variable. */
const READ_DESCRIPTOR = '!f() { if [ "$1" = get ]; then cat <&3; fi; }; f';

export interface HostGitOptions {
  cwd: string;
  /** The login is offered to this origin alone, also after a redirect. */
  access?: { origin: string; login: Login };
  signal?: AbortSignal;
}

/** Runs the host's git, which asks nobody anything and runs nothing that the repository brings. */
export function hostGit(
  args: readonly string[],
  { cwd, access, signal }: HostGitOptions,
): Promise<HostResult> {
  // The empty entry drops the user's own helpers, which would store the login.
  const helpers = access
    ? ['credential.helper=', `credential.${access.origin}.helper=${READ_DESCRIPTOR}`]
    : [];
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !UNSAFE_VARIABLE.test(name))),
    GIT_ALLOW_PROTOCOL: 'file:git:http:https:ssh',
    GIT_ASKPASS: '',
    // The workspace's git may be too old for the format that the host's prefers.
    GIT_DEFAULT_REF_FORMAT: 'files',
    GIT_LFS_SKIP_SMUDGE: '1',
    GIT_TERMINAL_PROMPT: '0',
  };
  const settings = [...SETTINGS, ...helpers].flatMap((setting) => ['-c', setting]);
  const { child, result } = startOnHost('git', [...settings, ...args], { cwd, env, signal });
  child.stdin.end();
  child.stdout.resume();
  const answer = access ? `username=${access.login.username}\npassword=${access.login.password}\n` : '';
  (child.stdio[3] as Writable).end(answer);
  return result;
}
