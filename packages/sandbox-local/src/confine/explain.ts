import { isWithin } from '@kerf/sandbox/files';
import type { Access } from './access.ts';
import { expand, realPath, statOf } from './paths.ts';

/** Failures are reported last, and a long output should not cost time. */
const TAIL_CHARS = 8000;
const MAX_PATHS = 20;

const WRITES =
  "Commands are confined, and write only in the project's folder, scratch and their caches. Hooks, git's config and Kerf's settings are read-only.";
const SIGNS: [pattern: RegExp, explanation: string, needsProxy?: true][] = [
  [/read-only file system|EROFS|could not write config file|Device or resource busy|EBUSY/i, WRITES],
  [/no new privileges|sudo: .*(owned by uid|setuid)/i, "Commands are confined, and can't gain privileges."],
  [
    /docker\.sock|Docker daemon|authentication agent|connect to bus|open display/i,
    "Commands are confined, and can't reach the host's sockets.",
  ],
  [
    /could not read Username|\bE401\b|ENEEDAUTH|gpg failed to sign|gh auth login|Unable to locate credentials/i,
    "Commands are confined, and don't have the user's credentials.",
  ],
  [
    /could not resolve host|failure in name resolution|EAI_AGAIN|ENETUNREACH|network is unreachable|UnknownHostException/i,
    'Commands are confined, and reach other hosts only through the proxy in HTTPS_PROXY, which this program did not use.',
    true,
  ],
  [
    /ECONNREFUSED|connection refused|(failed|couldn.t) (to )?connect to (localhost|127)/i,
    "Commands are confined, and have a localhost of their own. A service on the user's needs an entry in allowHosts, such as localhost:5432.",
    true,
  ],
];

/** A pipe or a later command can hide a failure. Only the system's own words count then, as the output may be any text. */
const REFUSED_WRITE =
  /: Read-only file system$|^error: could not write config file .*: Device or resource busy$/m;

/** Says why confinement is the likely cause of a failure in this result, if it is. */
export function explainFailure(
  { exitCode, output }: { exitCode: number | undefined; output: string },
  access: Access,
  hasProxy: boolean,
): string | undefined {
  const tail = output.slice(-TAIL_CHARS);
  if (!exitCode) return REFUSED_WRITE.test(tail) ? WRITES : undefined;
  if (process.platform === 'darwin' && /operation not permitted|EPERM/i.test(tail)) {
    return `${WRITES} The home folder is hidden.`;
  }
  const sign = SIGNS.find(([pattern, , needsProxy]) => (hasProxy || !needsProxy) && pattern.test(tail));
  if (sign) return sign[1];
  const complaints = tail
    .split('\n')
    .filter((line) =>
      /no such file|ENOENT|not found|not exist|can.?n.t (open|find)|permission denied/i.test(line),
    );
  const named = complaints.join('\n').match(/(?<![\w.:/])~?\/[^\s'"`:,)’]+/g) ?? [];
  const hidden = named
    .slice(-MAX_PATHS)
    .map((path) => realPath(expand(path, access.root)))
    .find(
      (path) =>
        access.levelOf(path) === 'hidden' &&
        !access.denied.some((one) => isWithin(one, path)) &&
        statOf(path),
    );
  return hidden && `Commands are confined, and ${hidden} is hidden from them.`;
}
