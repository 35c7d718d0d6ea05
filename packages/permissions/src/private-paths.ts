import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix } from 'node:path';
import type { PermissionOptions } from './options.ts';

/** Where programs keep credentials and their prompts' history, below the home folder. */
const IN_HOME = `
  .ssh .gnupg .aws .azure .kube .oci .password-store .pki .netrc .git-credentials .npmrc .yarnrc.yml .pypirc
  .pgpass .my.cnf .s3cfg .boto .vault-token .terraformrc .terraform.d/credentials.tfrc.json .docker/config.json
  .cargo/credentials .cargo/credentials.toml .gem/credentials .m2/settings.xml .m2/settings-security.xml
  .gradle/gradle.properties .composer/auth.json .huggingface/token .cache/huggingface/token
  .claude.json .claude/.credentials.json .codex/auth.json .gemini/oauth_creds.json .qwen/oauth_creds.json
  .pi/agent/auth.json .aider.conf.yml .mozilla .thunderbird
  .bash_history .zsh_history .python_history .node_repl_history .psql_history .mysql_history
  Library/Keychains Library/Cookies`;
const IN_CONFIG = `
  gh/hosts.yml glab-cli/config.yml hub git/credentials gcloud op rclone/rclone.conf containers/auth.json
  sops/age pypoetry/auth.toml github-copilot google-chrome chromium`;
const IN_DATA = 'keyrings opencode/auth.json fish/fish_history';

/** The user's credentials and the paths in `options.privatePaths`, both as written and with links resolved. */
export function privatePathsOf({ root, privatePaths = [] }: PermissionOptions): string[] {
  const home = realPath(homedir());
  const { XDG_CONFIG_HOME, XDG_DATA_HOME } = process.env;
  const credentials = [
    ...pathsIn(home, IN_HOME),
    ...pathsIn(XDG_CONFIG_HOME || `${home}/.config`, IN_CONFIG),
    ...pathsIn(XDG_DATA_HOME || `${home}/.local/share`, IN_DATA),
  ];
  // A folder that holds the project, as the data folder may hold a clone, would make every file ask.
  const project = `${realPath(posix.resolve(root))}/`;
  const given = privatePaths
    .map((path) => posix.resolve(root, path))
    .filter((path) => !project.startsWith(`${realPath(path)}/`));
  return [...new Set([...credentials, ...given].flatMap((path) => [path, realPath(path)]))];
}

function pathsIn(folder: string, names: string): string[] {
  return (names.match(/\S+/g) ?? []).map((name) => posix.resolve(folder, name));
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}
