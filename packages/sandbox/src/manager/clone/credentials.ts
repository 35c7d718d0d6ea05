import { z } from 'zod';

/** A login for cloning over HTTP. */
export type GitCredentials = { username: string; password: string } | { token: string; username?: string };

export interface Login {
  username: string;
  password: string;
}

/** Some hosts take a token in place of the user's name. No person's name is this long. */
const TOKEN_MIN_CHARS = 20;

const line = z.string().regex(/^[^\0\r\n]+$/);

export const credentialsSchema: z.ZodType<GitCredentials> = z.union([
  z.strictObject({ username: line, password: line }),
  z.strictObject({ token: line, username: line.optional() }),
]);

export function loginOf(credentials: GitCredentials): Login {
  if ('password' in credentials) return credentials;
  return { username: credentials.username ?? 'x-access-token', password: credentials.token };
}

export function isToken(username: string): boolean {
  return username.length >= TOKEN_MIN_CHARS;
}

/** A login's secrets as they are written in a file, in a URL and in an HTTP header. */
export function secretsOf({ username, password }: Login): string[] {
  const plain = [password, isToken(username) ? username : ''].filter(Boolean);
  const inUrl = plain.map((secret) => encodeURIComponent(secret.toWellFormed()));
  return [...plain, ...inUrl, Buffer.from(`${username}:${password}`).toString('base64')];
}
