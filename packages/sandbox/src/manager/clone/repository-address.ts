import { resolve } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { ValidationError } from '@kerf/schema';
import { isToken, type Login } from './credentials.ts';

export const REPO_MAX_CHARS = 2048;
const REF_MAX_CHARS = 255;

const HOST = String.raw`(?:\w[\w.-]*|\[[\da-f:]+\])`;
const USER = String.raw`(?:\w[\w.-]*@)?`;
const PATH = String.raw`[\w.~%+/-]*`;
/** Only what git, a URL parser and a test of the prefix all read alike. */
const REMOTE = new RegExp(
  String.raw`^(?:(?:https?://|git://|ssh://${USER})${HOST}(?::\d+)?/${PATH}|\w[\w.-]*@${HOST}:(?!-)${PATH})$`,
  'i',
);
const REF = /^(?![-+])[^\p{Cc}\s:?*[\\]+$/u;

export interface RepositoryAddress {
  /** With no credentials in it. */
  url: string;
  /** The scheme, host and port of an HTTP address. */
  origin?: string;
  /** What the address held as it was given. */
  login?: Login;
}

/** Refuses what a model may not name: all but the plain URL of a repository on another host. */
export function checkRemote(repo: string): void {
  checkLength('repo', repo, REPO_MAX_CHARS);
  const climbs = /(^|[/:])\.\.?(\/|$)|[\\\p{Cc}]/u.test(percentDecode(repo));
  if (REMOTE.test(repo) && !climbs) return;
  throw new ValidationError(
    'repo must be a plain git URL, such as https://host/owner/name.git or git@host:owner/name.git, with no credentials. A path on the host is not allowed.',
  );
}

/** A URL or a path on this host, as the program itself may name one. */
export function parseRepository(repo: string): RepositoryAddress {
  checkLength('repo', repo, REPO_MAX_CHARS);
  if (!repo || /^-|^[\w+.-]*::|\p{Cc}/u.test(repo)) {
    throw new ValidationError(
      'repo must be the URL or the path of a git repository, and no option or transport helper.',
    );
  }
  if (!/^https?:\/\//i.test(repo)) return { url: /^[^/]*:/.test(repo) ? repo : resolve(repo) };
  const url = URL.parse(repo);
  if (!url) throw new ValidationError('repo is not a valid URL. Correct it.');
  const login = { username: percentDecode(url.username), password: percentDecode(url.password) };
  if (/\p{Cc}/u.test(login.username + login.password)) {
    throw new ValidationError('The credentials in repo hold a control character. Correct them.');
  }
  if (!login.password && !isToken(login.username)) return { url: url.href, origin: url.origin };
  [url.username, url.password] = ['', ''];
  return { url: url.href, origin: url.origin, login };
}

export function checkRef(ref: string): void {
  checkLength('ref', ref, REF_MAX_CHARS);
  if (!REF.test(ref)) throw new ValidationError('ref must name a branch, a tag or a commit. Correct it.');
}

function checkLength(name: string, text: string, limit: number): void {
  if (text.length > limit) throw new ValidationError(`${name} is over ${limit} characters. Correct it.`);
}
