import type { Access } from './access.ts';
import { pnpmStore } from './caches.ts';
import { expand, textOf } from './paths.ts';
import type { GitSetting } from './repository.ts';

/** The user's git settings that hold no credential, and need nothing that is hidden, as signing does. */
const GIT_KEYS =
  /^(user\.(name|email|useconfigonly)|(author|committer|init|alias|safe|pull|push|fetch|merge|rebase|diff|log|status|branch|advice|color|rerere|apply|filter\.lfs|url)\..*|core\.(autocrlf|eol|safecrlf|whitespace|quotepath|ignorecase|commentchar|precomposeunicode|hookspath)|http\.sslcainfo)$/;
/** The records of other worktrees are read-only, so `git gc` would fail as it came to expire or prune them. */
const GIT_GC =
  '[gc]\n\treflogExpire = never\n\treflogExpireUnreachable = never\n\tworktreePruneExpire = never\n';
const SECRET_NAME = /auth|token|passw|passphrase|secret|credential|api.?key|\bkey\b|header/i;
const PROXY_LINE = /^\s*"?(?:https?[-_]?)?proxy"?\s*[=:\s]\s*["']?([^"'\s]*)/i;
const URL_CREDENTIALS = /(?<=:\/\/)[^/\s"'<]*@/g;

/** A copy of a tool's settings without its credentials, which commands see in place of the file at `path`. */
export interface SettingsFile {
  path: string;
  text: string;
  /** The variable that names the file, for a system where it can't be mounted. */
  variable?: string;
}

type Environment = Readonly<Record<string, string>>;

/** Without a `proxyPort` commands have the host's network, and keep the user's own proxy. */
export function toolSettings(
  env: Environment,
  access: Access,
  git: readonly GitSetting[],
  proxyPort?: number,
): SettingsFile[] {
  const { home } = access;
  const config = env.XDG_CONFIG_HOME || `${home}/.config`;
  const clean = (path: string): string => withoutSecrets(textOf(path) ?? '', proxyPort !== undefined);
  const gitFile = (key: string, name: string): SettingsFile[] => {
    const named = git.findLast((setting) => setting.key === key && setting.scope === 'global')?.value;
    const path = `${config}/git/${name}`;
    const source = named ? expand(named, home) : path;
    // A search may have learned the file's own name before the sandbox started.
    return [path, source].map((place) => ({ path: place, text: textOf(source) ?? '' }));
  };
  const javaProxy = ['http', 'https'].map(
    (scheme) => `systemProp.${scheme}.proxyHost=127.0.0.1\nsystemProp.${scheme}.proxyPort=${proxyPort}\n`,
  );
  const maven = `${home}/.m2/settings.xml`;
  return [
    ...lineFiles(env, home).map(([path, variable]) => ({ path, variable, text: clean(path) })),
    // Where it can't link to its store, pnpm would otherwise make another in the project.
    {
      path: `${config}/pnpm/rc`,
      text: `${clean(`${config}/pnpm/rc`).replace(/^store-dir.*/m, '')}\nstore-dir=${pnpmStore(env, home)}\n`,
    },
    {
      path: env.GIT_CONFIG_GLOBAL || `${home}/.gitconfig`,
      variable: 'GIT_CONFIG_GLOBAL',
      text: gitConfig(git) + GIT_GC,
    },
    ...gitFile('core.excludesfile', 'ignore'),
    ...gitFile('core.attributesfile', 'attributes'),
    // Maven and Gradle ignore HTTPS_PROXY.
    { path: maven, text: mavenSettings(textOf(maven) ?? '', proxyPort) },
    {
      path: `${env.GRADLE_USER_HOME || `${home}/.gradle`}/gradle.properties`,
      text: proxyPort ? javaProxy.join('') : '',
    },
  ].filter(({ path, text }) => text.trim() !== '' && access.levelOf(path) === 'hidden');
}

/** The proxy that the user's package managers are set to use, for a user who has not set the variables. */
export function configuredProxy(env: Environment, home: string): string | undefined {
  const lines = lineFiles(env, home).flatMap(([path]) => textOf(path)?.split('\n') ?? []);
  return lines.map((line) => PROXY_LINE.exec(line)?.[1]).find((value) => value?.startsWith('http'));
}

function lineFiles(env: Environment, home: string): [path: string, variable?: string][] {
  const config = env.XDG_CONFIG_HOME || `${home}/.config`;
  const files: [string, string?][] = [
    [`${home}/.npmrc`, 'npm_config_userconfig'],
    [`${home}/.yarnrc`],
    [`${home}/.yarnrc.yml`],
    [`${home}/.pip/pip.conf`],
    [`${config}/pip/pip.conf`, 'PIP_CONFIG_FILE'],
    [`${config}/uv/uv.toml`, 'UV_CONFIG_FILE'],
    [`${config}/go/env`, 'GOENV'],
    [`${env.CARGO_HOME || `${home}/.cargo`}/config.toml`],
  ];
  return files.map(([path, variable]) => [
    (variable && (env[variable] || env[variable.toUpperCase()])) || path,
    variable,
  ]);
}

/** Drops comments too, since people keep old tokens in them. */
function withoutSecrets(text: string, dropProxy: boolean): string {
  const isKept = (line: string): boolean => {
    const isSection = /^\s*\[/.test(line);
    const names = line.replace(/\w+:\/\/[^\s"',]*/g, '');
    return (
      isSection || !(/^\s*[#;]/.test(line) || SECRET_NAME.test(names) || (dropProxy && PROXY_LINE.test(line)))
    );
  };
  return text.split(/\r?\n/).filter(isKept).join('\n').replace(URL_CREDENTIALS, '');
}

function gitConfig(settings: readonly GitSetting[]): string {
  const quote = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  return settings
    .filter(
      ({ scope, key, value }) =>
        scope === 'global' && GIT_KEYS.test(key) && `${key} ${value}`.search(URL_CREDENTIALS) < 0,
    )
    .map(({ key, value }) => {
      const [, section, subsection, name] = /^([^.]*)(?:\.(.*))?\.([^.]*)$/s.exec(key) ?? [];
      return `[${section}${subsection ? ` ${quote(subsection)}` : ''}]\n\t${name} = ${quote(value)}\n`;
    })
    .join('');
}

function mavenSettings(text: string, proxyPort: number | undefined): string {
  const source = text.replace(/<!--.*?-->/gs, '');
  const kept = ['mirrors', 'profiles', 'activeProfiles', 'pluginGroups', ...(proxyPort ? [] : ['proxies'])]
    .map((name) => new RegExp(`<${name}>.*</${name}>`, 's').exec(source)?.[0] ?? '')
    .join('')
    .replace(/<([\w.-]+)>(?:<!\[CDATA\[.*?\]\]>|[^<])*<\/\1>/gs, (element, name) =>
      SECRET_NAME.test(name) ? '' : element,
    )
    .replace(URL_CREDENTIALS, '');
  const proxies = ['http', 'https'].map(
    (scheme) =>
      `<proxy><id>kerf-${scheme}</id><protocol>${scheme}</protocol><host>127.0.0.1</host><port>${proxyPort}</port><nonProxyHosts>localhost|127.0.0.1</nonProxyHosts></proxy>`,
  );
  return `<settings>${kept}${proxyPort ? `<proxies>${proxies.join('')}</proxies>` : ''}</settings>\n`;
}
