import { posix } from 'node:path';
import type { BUILT_IN_NAMES, ServerSettings, Settings } from '../options.ts';

/** A program that can serve a language. `{scratch}` in an argument or a variable is a folder of the server's own. */
export interface ServerProgram extends Omit<ServerSettings, 'extensions'> {
  /** What people call it. The command's name by default. */
  title?: string;
  /** TypeScript before version 7 speaks a protocol of its own. */
  protocol?: 'tsserver';
  /** TypeScript 7 can be asked which configuration includes a file. */
  hasProjectInfo?: boolean;
  /** For a server that answers wrongly until it has loaded the project: the notification that says that it has. */
  ready?: {
    method: string;
    test(params: Record<string, unknown>): boolean;
    /** Whether the notification says that it can't. */
    hasFailed?(params: Record<string, unknown>): boolean;
  };
  /** A command that fails where the program is only a launcher for something that is not installed. */
  probe?: string[];
}

export interface Language {
  name: string;
  extensions: readonly string[];
  /** The first that is installed is used. Without any, the project's own TypeScript is. */
  programs?: readonly ServerProgram[];
  /** The names of the files that a server reads as it starts. A change to one restarts it. */
  manifests?: RegExp;
  /** What an install changes, from the server's folder or one above it. That restarts it too. */
  installs?: readonly string[];
  /** Other files that its code can import. */
  data?: RegExp;
  /** The files that a build or a generator may write for its code to import. They are watched though git ignores them. */
  generated?: RegExp;
  /** Without one of these files a server guesses how the code is built, and finds errors that are none. */
  needsOneOf?: readonly string[];
  /** Errors that say only that the server does not know another tool's files. */
  falseErrors?: RegExp;
  /** The files of one folder see each other with no import. */
  sharesFolder?: boolean;
  /** How to get a server. */
  remedy: string;
}

const PYRIGHT = { args: ['--stdio'] };
const analysis = (typeCheckingMode?: string): object => ({
  analysis: { diagnosticMode: 'openFilesOnly', autoSearchPaths: true, typeCheckingMode },
});
/** These give only warnings, and have gopls analyse every dependency first. */
const SLOW_ANALYSES = [
  'deprecated',
  'gofix',
  'inline',
  'lostcancel',
  'nilness',
  'printf',
  'unusedwrite',
  'yield',
];
const RUST_ANALYZER = { checkOnSave: false, cargo: { targetDir: true }, cachePriming: { enable: false } };
const JAVA = {
  java: {
    autobuild: { enabled: false },
    import: { maven: { offline: { enabled: true } }, gradle: { offline: { enabled: true } } },
  },
};

/** Each server is told to download nothing, and to write nothing into the project. */
const BUILT_IN: Record<(typeof BUILT_IN_NAMES)[number], Omit<Language, 'name'>> = {
  typescript: {
    extensions: ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'],
    manifests: /^([tj]sconfig.*\.json|package(-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/,
    installs: ['', '/@types', '/.package-lock.json', '/.modules.yaml'].map((path) => `node_modules${path}`),
    data: /\.json$/,
    generated: /\.[cm]?tsx?$/,
    falseErrors: /^Cannot find module.* '[^']*\.(vue|svelte|astro|mdx)'/,
    remedy: 'Add TypeScript to the project: npm install --save-dev typescript',
  },
  python: {
    extensions: ['.py', '.pyi'],
    programs: [
      { ...PYRIGHT, command: 'pyright-langserver', title: 'pyright', settings: { python: analysis() } },
      {
        ...PYRIGHT,
        command: 'basedpyright-langserver',
        title: 'basedpyright',
        // Its own default makes errors of much that Python allows.
        settings: { basedpyright: analysis('standard') },
      },
      { command: 'ty', args: ['server'] },
    ],
    manifests: /^(pyproject\.toml|pyrightconfig\.json|ty\.toml|(uv|poetry)\.lock|requirements.*\.txt)$/,
    installs: ['.venv', 'venv'].flatMap((folder) =>
      Array.from({ length: 12 }, (_, index) => `${folder}/lib/python3.${index + 8}/site-packages`),
    ),
    generated: /\.pyi?$/,
    remedy: 'Install pyright, basedpyright or ty: npm install --global pyright',
  },
  go: {
    extensions: ['.go'],
    programs: [
      {
        command: 'gopls',
        env: { GOPROXY: 'off', GOPLSCACHE: '{scratch}' },
        initializationOptions: {
          pullDiagnostics: true,
          diagnosticsTrigger: 'Save',
          staticcheck: false,
          analyses: Object.fromEntries(SLOW_ANALYSES.map((name) => [name, false])),
        },
      },
    ],
    manifests: /^go\.(mod|sum|work)$/,
    generated: /\.go$/,
    sharesFolder: true,
    remedy: 'Install gopls: go install golang.org/x/tools/gopls@latest',
  },
  rust: {
    extensions: ['.rs'],
    programs: [
      {
        command: 'rust-analyzer',
        probe: ['--version'],
        env: { CARGO_NET_OFFLINE: 'true', CARGO_TARGET_DIR: '{scratch}', RUSTUP_AUTO_INSTALL: '0' },
        initializationOptions: RUST_ANALYZER,
        settings: { 'rust-analyzer': RUST_ANALYZER },
        ready: { method: 'experimental/serverStatus', test: ({ quiescent }) => quiescent === true },
      },
    ],
    manifests: /^Cargo\.toml$/,
    remedy: 'Install rust-analyzer: rustup component add rust-analyzer rust-src',
  },
  java: {
    extensions: ['.java'],
    programs: [
      {
        command: 'jdtls',
        args: [
          // With no host names, it can't fetch the list of Gradle's versions, which no setting turns off.
          '--jvm-arg=-Djdk.net.hosts.file=/dev/null',
          '--jvm-arg=-Djava.import.generatesMetadataFilesAtProjectRoot=false',
          ...['-configuration', '{scratch}/configuration', '-data', '{scratch}/data'],
        ],
        // Without this it gives no definition for a class in a jar.
        initializationOptions: {
          settings: JAVA,
          extendedClientCapabilities: { classFileContentsSupport: true },
        },
        settings: JAVA,
        ready: {
          method: 'language/status',
          test: ({ type }) => type === 'ServiceReady',
          hasFailed: ({ type }) => type === 'Error',
        },
      },
    ],
    manifests: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
    sharesFolder: true,
    remedy: 'Install jdtls, the Eclipse JDT language server: brew install jdtls',
  },
  c: {
    extensions: ['.c', '.h', '.cc', '.cpp', '.cxx', '.hh', '.hpp'],
    programs: [
      { command: 'clangd', args: ['--background-index=false', '--use-dirty-headers', '--log=error'] },
    ],
    manifests: /^(compile_commands\.json|compile_flags\.txt|\.clangd)$/,
    needsOneOf: ['compile_commands.json', 'build/compile_commands.json', 'compile_flags.txt', '.clangd'],
    remedy: 'Install clangd, and have your build write compile_commands.json',
  },
};

/** The named languages come first, so that they win an extension from a built-in one. */
export function languagesWith(servers: Settings['servers']): Language[] {
  const builtIn = new Map(Object.entries(BUILT_IN));
  const named = Object.entries(servers).flatMap(([name, server]): Language[] => {
    if (!server) return [];
    const { extensions = builtIn.get(name)?.extensions ?? [], ...program } = server;
    const remedy = `Install ${program.command}, or correct its entry in the settings`;
    return [{ ...builtIn.get(name), name, extensions, programs: [program], needsOneOf: undefined, remedy }];
  });
  const kept = [...builtIn].filter(([name]) => !Object.hasOwn(servers, name));
  return [...named, ...kept.map(([name, language]) => ({ name, ...language }))];
}

export function isOf({ extensions }: Language, path: string): boolean {
  return extensions.includes(posix.extname(path));
}

const LANGUAGE_IDS: Record<string, RegExp> = {
  typescript: /\.[cm]?ts$/,
  typescriptreact: /\.tsx$/,
  javascript: /\.[cm]?js$/,
  javascriptreact: /\.jsx$/,
  cpp: /\.(cc|cpp|cxx|hh|hpp)$/,
};

/** The protocol's name for a file's language. */
export function languageIdOf({ name }: Language, path: string): string {
  return Object.keys(LANGUAGE_IDS).find((id) => LANGUAGE_IDS[id]?.test(path)) ?? name;
}
