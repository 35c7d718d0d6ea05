import { MARK_PREFIX } from '@kerf/sandbox/internal';
import type { LocalWorkspaceOptions } from '../options.ts';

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

const SECRET_NAME =
  /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|AUTH(?!OR_)|APIKEY|_(KEY|PASS|PWD|PAT|OTP|CREDS)(_|$)/i;
/** A URL with a user in it, or a flag such as `-Dproxy.password=`. */
const SECRET_VALUE = /:\/\/[^/\s]*@|(password|token|secret)=/i;

let toolchainNames: RegExp | undefined;

/** The environment of commands: the host's toolchain variables, and whatever the options add. */
export function commandEnvironment(
  host: NodeJS.ProcessEnv,
  { env, passEnv = [] }: LocalWorkspaceOptions,
): Record<string, string> {
  toolchainNames ??= new RegExp(`^(${TOOLCHAIN.trim().replaceAll('*', '.*').replace(/\s+/g, '|')})$`, 'i');
  const asked = [...passEnv, `${MARK_PREFIX}*`];
  const passed: Record<string, string> = {};
  for (const [name, value = ''] of Object.entries(host)) {
    const isAsked = asked.some((one) =>
      one.endsWith('*') ? name.startsWith(one.slice(0, -1)) : name === one,
    );
    if (isAsked || (toolchainNames.test(name) && !SECRET_NAME.test(name) && !SECRET_VALUE.test(value))) {
      passed[name] = value;
    }
  }
  return { ...passed, ...env };
}
