import { ConfigError } from '@kerf/schema';
import { createRedactor, type Redactor } from '../../secrets/redactor.ts';
import type { Workspace } from '../../workspace.ts';
import type { ManagerSettings } from '../options.ts';
import { credentialsSchema, type Login, loginOf, secretsOf } from './credentials.ts';
import { REPO_MAX_CHARS, type RepositoryAddress } from './repository-address.ts';

/** The git credentials of one run. Each that it hands out is redacted from then on. */
export interface Keyring {
  readonly redactor: Redactor | undefined;
  loginFor(address: RepositoryAddress): Promise<Login | undefined>;
  /** Notes the repository in `scratch`, so that after a crash `recall` can ask for the same credentials. */
  leaveNote(workspace: Workspace, address: RepositoryAddress): Promise<void>;
  recall(workspace: Workspace): Promise<void>;
}

export function createKeyring(source: ManagerSettings['gitCredentials']): Keyring {
  const secrets = new Set<string>();
  let redactor: Redactor | undefined;
  const keep = (login: Login): Login => {
    for (const secret of secretsOf(login)) secrets.add(secret);
    redactor = createRedactor([...secrets]);
    return login;
  };
  const fixed = typeof source === 'object' ? keep(loginOf(source)) : undefined;
  const noteOf = (workspace: Workspace): string => `${workspace.scratch}/cloned-from`;

  async function ask(repo: string): Promise<Login | undefined> {
    if (typeof source !== 'function') return fixed;
    const given = await source(repo);
    if (!given) return undefined;
    if (credentialsSchema.safeParse(given).success) return keep(loginOf(given));
    throw new ConfigError('gitCredentials must give { username, password } or { token }, each on one line.');
  }

  return {
    get redactor() {
      return redactor;
    },
    loginFor: async ({ url, login }) => (login ? keep(login) : ask(url)),
    async leaveNote(workspace, { url }) {
      if (typeof source === 'function') await workspace.writeFile(noteOf(workspace), url);
    },
    async recall(workspace) {
      if (typeof source !== 'function') return;
      // An empty workspace has no note, and a broken one must still be attached to, to be disposed of.
      const note = await workspace
        .readBytes(noteOf(workspace), { length: REPO_MAX_CHARS })
        .catch(() => undefined);
      if (note) await ask(Buffer.from(note).toString());
    },
  };
}
