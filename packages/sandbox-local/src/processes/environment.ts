import { MARK_PREFIX } from '@kerf/sandbox/processes';
import type { LocalWorkspaceOptions } from '../options.ts';
import { isSecret } from './secret-variables.ts';

/** What systems and toolchains need to find their programs, caches, mirrors and certificates. */
const TOOLCHAIN = `
  PATH HOME USER LOGNAME SHELL TERM TZ TZDIR TMPDIR TMP TEMP LANG LANGUAGE LC_* LOCALE_ARCHIVE XDG_* CI MANPATH
  *_HOME *_ROOT *_PROXY *_CA_BUNDLE *SSL_CERT_FILE SSL_CERT_DIR *_CACHE_DIR SOURCE_DATE_EPOCH
  GIT_AUTHOR_* GIT_COMMITTER_* GIT_SSL_CA* GIT_EXEC_PATH GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM GIT_CONFIG_NOSYSTEM
  CC CXX AR LD CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CPATH *_INCLUDE_PATH *LIBRARY_PATH PKG_CONFIG* MAKEFLAGS CMAKE_*
  CCACHE_* VCPKG_* CONAN_* CUDA_* SDKROOT DEVELOPER_DIR MACOSX_DEPLOYMENT_TARGET HOMEBREW_* NIX_* ASDF_* MISE_*
  NODE_* NPM_CONFIG_* NVM_* FNM_* VOLTA_* COREPACK_* PNPM_* YARN_* BUN_* DENO_* PLAYWRIGHT_BROWSERS_PATH
  PYTHON* PIP_* PIPX_* PIPENV_* UV_* POETRY_* PYENV_* VIRTUAL_ENV CONDA_* MAMBA_*
  GOPATH GOROOT GOBIN GOCACHE GOMODCACHE GOFLAGS GOPROXY GOPRIVATE GONOPROXY GOSUMDB GONOSUMDB GOINSECURE
  GOTOOLCHAIN GOOS GOARCH GOENV GOWORK GOEXPERIMENT GO111MODULE CGO_* CARGO_* RUST*
  JAVA_* JDK_* CLASSPATH MAVEN_* GRADLE_* SBT_* SDKMAN_* ANDROID_* DOTNET_* NUGET_*
  GEM_* BUNDLE_PATH BUNDLE_GEMFILE BUNDLE_APP_CONFIG RBENV_* RUBY* PERL* COMPOSER_* PHP_* MIX_* HEX_* ERL_*
  OPAM* OCAML* CABAL_* GHCUP_* R_LIBS* JULIA_* LUA_* PUB_CACHE ZIG_*`;

/** The agent's own settings, with those of its model. */
const AGENT_SETTINGS = 'KERF_* OPENAI_* ANTHROPIC_*';

/**
 * These point git at another repository or change what it prints, or make a shell run other code than the command
 * says. The workspace's own git and shell would be derailed, and a command would not do what it was judged to do.
 */
const DISRUPTIVE = `
  GIT_DIR GIT_WORK_TREE GIT_COMMON_DIR GIT_INDEX_FILE GIT_OBJECT_DIRECTORY GIT_ALTERNATE_OBJECT_DIRECTORIES
  GIT_QUARANTINE_PATH GIT_NAMESPACE GIT_PREFIX GIT_SHALLOW_FILE GIT_GRAFT_FILE GIT_REPLACE_REF_BASE GIT_ATTR_SOURCE
  GIT_CONFIG GIT_CONFIG_PARAMETERS GIT_TEMPLATE_DIR GIT_DEFAULT_* GIT_*_PATHSPECS GIT_DIFF_OPTS GIT_EXTERNAL_DIFF
  GIT_TRACE* GIT_TEST_* BASH_ENV BASH_FUNC_* BASH_COMPAT BASH_XTRACEFD BASHOPTS SHELLOPTS CDPATH GLOBIGNORE
  EXECIGNORE FUNCNEST IFS PS4 TMOUT POSIXLY_CORRECT GREP_OPTIONS TAR_OPTIONS`;

/** Every shell sets these anew, and the host's values would be wrong in another folder. */
const SET_BY_THE_SHELL = /^(_|PWD|OLDPWD|SHLVL)$/;
/** git refuses to run with only some of these, so they pass or stay together. */
const GIT_SETTING = /^GIT_CONFIG_(COUNT|KEY_\d+|VALUE_\d+)$/;
/** A shorter value may stand in another variable by chance. */
const SECRET_MIN_CHARS = 16;

/** A variable of the host that commands do not get. */
export interface WithheldVariable {
  name: string;
  reason: 'secret' | 'agent-setting' | 'disruptive';
}

/** The host's variables that commands in the user's own folder do not get, given these `passEnv` names. */
export function withheldVariables(
  passEnv: readonly string[] = [],
  host: Readonly<Record<string, string | undefined>> = process.env,
  secretEnv: readonly string[] = [],
): WithheldVariable[] {
  const variables = Object.entries(host).map(([name, value = '']) => ({ name, value }));
  const secrets = variables.filter(
    ({ name, value }) => secretEnv.includes(name) || isSecret(GIT_SETTING.test(name) ? '' : name, value),
  );
  const secretNames = new Set(secrets.map(({ name }) => name));
  // A path, such as that of a file of credentials, is no secret where it stands again.
  const secretValues = secrets
    .map(({ value }) => value)
    .filter((value) => value.length >= SECRET_MIN_CHARS && !value.startsWith('/'));
  const gitHasSecret = secrets.some(({ name }) => GIT_SETTING.test(name));
  const [disruptive, agentSetting] = [namePattern(DISRUPTIVE), namePattern(AGENT_SETTINGS)];

  return variables.flatMap(({ name, value }): WithheldVariable[] => {
    // A pattern such as `GIT_*` is not meant to bring these along, so each must be named in full.
    if (disruptive.test(name)) return passEnv.includes(name) ? [] : [{ name, reason: 'disruptive' }];
    if (isAskedFor(name, passEnv)) return [];
    const holdsSecret = secretNames.has(name) || secretValues.some((secret) => value.includes(secret));
    if (holdsSecret || (gitHasSecret && GIT_SETTING.test(name))) return [{ name, reason: 'secret' }];
    return agentSetting.test(name) ? [{ name, reason: 'agent-setting' }] : [];
  });
}

/** The environment of commands. A disposable workspace gets only those of the host's variables that toolchains need. */
export function commandEnvironment(
  host: NodeJS.ProcessEnv,
  { env, passEnv = [], secretEnv }: LocalWorkspaceOptions,
  { disposable }: { disposable: boolean },
): Record<string, string> {
  const withheld = new Set(withheldVariables(passEnv, host, secretEnv).map(({ name }) => name));
  const wanted = disposable ? namePattern(TOOLCHAIN, 'i') : undefined;
  const passed: Record<string, string> = {};
  for (const [name, value = ''] of Object.entries(host)) {
    if (withheld.has(name) || SET_BY_THE_SHELL.test(name)) continue;
    if (!wanted || wanted.test(name) || isAskedFor(name, passEnv)) passed[name] = value;
  }
  return { ...passed, ...env };
}

/** The marks of outer workspaces always pass, so that those can end what this one starts. */
function isAskedFor(name: string, passEnv: readonly string[]): boolean {
  return (
    name.startsWith(MARK_PREFIX) ||
    passEnv.some((one) => (one.endsWith('*') ? name.startsWith(one.slice(0, -1)) : name === one))
  );
}

function namePattern(names: string, flags?: string): RegExp {
  return new RegExp(`^(${names.trim().replaceAll('*', '.*').replace(/\s+/g, '|')})$`, flags);
}
