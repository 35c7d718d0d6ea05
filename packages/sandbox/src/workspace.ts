import type { Readable, Writable } from 'node:stream';
import type { ToolSet } from 'ai';

/**
 * A folder, and a place to run commands in it. Tools reach files and processes only through this.
 *
 * Paths are POSIX, and absolute or relative to `root`. A workspace does not keep them inside the root:
 * the tools do. Failures are `SandboxError`s, and an abort rejects with the signal's reason.
 */
export interface Workspace extends AsyncDisposable {
  readonly id: string;
  /** The project's folder, as commands see it. It holds no link. */
  readonly root: string;
  /** A folder outside the tree, for logs and other files that go with the workspace. It holds no link. */
  readonly scratch: string;

  /** Runs a program to its end, with no shell. One that is not found gives exit code 127. */
  exec(argv: readonly string[], options?: ExecOptions): Promise<ExecResult>;
  /** Starts a program and streams its input and output. */
  spawn(argv: readonly string[], options?: SpawnOptions): Promise<WorkspaceProcess>;
  /** Follows links, unless told not to. `undefined` when nothing is there. */
  stat(path: string, options?: { followLinks?: boolean }): Promise<FileStat | undefined>;
  /** The absolute path with every link followed. `undefined` when nothing is there. */
  realpath(path: string): Promise<string | undefined>;
  /** Reads a regular file, or the part of it that lies in `range`. */
  readBytes(path: string, range?: ByteRange): Promise<Uint8Array>;
  /**
   * Writes a file, through a link, and makes missing folders. The write is atomic, except where replacing
   * the file would lose its identity: then it is made in place, and restored on failure.
   */
  writeFile(path: string, data: Uint8Array | string, options?: { mode?: number }): Promise<void>;
  /** Removes a file or a link, or with `recursive` a folder. Nothing there is no error. */
  remove(path: string, options?: { recursive?: boolean }): Promise<void>;
  /** Ends every process that the workspace started, and frees it. It may be called again. */
  dispose(): Promise<void>;

  /** True when the workspace can't reach the host's other files, whatever a call is granted. */
  readonly isolated?: boolean;
  /** Present when the operating system confines commands in a folder of this host. */
  readonly confinement?: Confinement;
  /** Present when an editor lends its unsaved text. `readWholeFile` and `changeFiles` then go through it. */
  buffers?: EditorBuffers;
  /** False when a spawned program starts only once its input has ended. */
  readonly liveInput?: boolean;
  /** False when commands have no network. */
  readonly network?: boolean;
  /** Throws when a process was killed for want of memory since the last call. Ask after an exit code of 137. */
  checkMemory?(): Promise<void>;
  /** Where this process finds the root. It is a fast path for reading, and undo needs it. */
  readonly hostRoot?: string;
  /** Fast path: a ripgrep that commands can run. */
  readonly ripgrepPath?: string;
  /** Fast path: the first `maxBytes` of many files at once, with `undefined` for one that can't be read. */
  readMany?(paths: readonly string[], options?: { maxBytes?: number }): Promise<(Uint8Array | undefined)[]>;
  /** Fast path: adds to the end of a regular file that exists. */
  appendFile?(path: string, data: Uint8Array): Promise<void>;
  /** Fast path: the files and links below a folder, relative to it, entering no link and no folder named in `skip`. */
  walk?(directory: string, options?: { skip?: readonly string[] }): AsyncIterable<string>;
}

/** An editor's unsaved text, laid over a workspace's files. Make it with `editorBuffers` of `@kerf/sandbox/files`. */
export interface EditorBuffers {
  /** The file as the person sees it, given what the disk holds. */
  read(file: ResolvedPath, disk: Buffer): Promise<Buffer>;
  /** Writes to the editor and to the disk. */
  write(file: ResolvedPath, bytes: Uint8Array, mode?: number): Promise<void>;
  /**
   * Saves those of these files that have unsaved text, so that an undo of what comes next brings that text back. `keep`
   * is first given what the disk holds, since a buffer that only looks unsaved may be older than that.
   */
  save(paths: readonly string[], keep?: (path: string, disk: Uint8Array) => void): Promise<void>;
  /** Tells it what a file held before a command changed it, so that a buffer with that text is not taken for unsaved. */
  replaced(absolute: string, bytes: () => Promise<Uint8Array>): void;
  /** Whether the file has been seen with unsaved text. */
  hadUnsaved(absolute: string): boolean;
}

/** What a host program can do with a confined workspace. Nothing here asks anyone: the caller has done that. */
export interface Confinement {
  /**
   * Opens an absolute path to file operations and to programs that start from now on. Running programs go on. A path
   * to write that does not exist yet is opened to commands once it does. A protected path stays closed to commands, and is opened to file operations only by naming it.
   */
  allow(path: string, access: 'read' | 'write'): Promise<void>;
  /**
   * Lets file operations and later programs read a folder of the host program's, even below a denied path. Only
   * `unconfined` can write there. Returns the path at which they find it.
   */
  share(folder: string): string;
  /** The paths that `share` has returned. */
  readonly shared: readonly string[];
  /** Rises when programs that are already running have missed a change. A resident shell should then be replaced. */
  readonly revision: number;
  /** Starts the sandbox for a command that is about to run, so that it starts while other work is done. */
  prepare?(): void;
  /** Await it before a shell that is already running gets a command. It opens the installed packages that this would write. */
  beforeCommand?(command: string, signal?: AbortSignal): Promise<void>;
  /** Sets the one function that gets what the user must be told, such as how to put back a protected path that was moved out. */
  sendWarningsTo?(listener: (text: string) => void): void;
  /** Call it before a command, and call what it returns afterwards, to learn what confinement did to the command. */
  watch(): (result: { exitCode: number | undefined; output: string }) => ConfinementReport;
  /** The same folder, scratch and variables with no confinement. It is disposed of with the workspace. */
  readonly unconfined: Workspace;
}

/** What confinement did to one command. */
export interface ConfinementReport {
  /** Each `host:port` that was refused while the command ran. */
  refusedHosts: string[];
  /** Whole sentences that say what was refused or put back, or why confinement is the likely cause of a failure. */
  explanation?: string;
  /** A write was refused that will be allowed from now on. */
  runAgain?: boolean;
}

/** The options of `Workspace.spawn`. */
export interface SpawnOptions {
  /** The root by default. */
  cwd?: string;
  /** Added to the workspace's own environment. */
  env?: Readonly<Record<string, string>>;
  /** Ends the program and all that it started. */
  signal?: AbortSignal;
  /**
   * The caller's word that the program only searches or lists, follows no link and runs nothing that the folder names.
   * A confined workspace then need not start its sandbox for it.
   */
  inspects?: boolean;
}

/** The options of `Workspace.exec`. */
export interface ExecOptions extends SpawnOptions {
  /** Without it, the program reads an empty input. */
  stdin?: Uint8Array | string;
  timeoutMs?: number;
  /** For each stream; 64 MiB by default. Past it the program is ended, and `truncated` is set. */
  maxOutputBytes?: number;
  /** How `stdout` is decoded: `utf8` by default, or `latin1`, which keeps every byte. */
  encoding?: 'utf8' | 'latin1';
}

/** How a program ended, and what it printed. */
export interface ExecResult {
  /** 128 plus the signal's number when a signal ended it. */
  exitCode: number;
  stdout: string;
  stderr: string;
  timedOut: boolean;
  truncated: boolean;
}

/** A program that is running in a workspace. */
export interface WorkspaceProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** The exit code, as in `ExecResult`. It rejects when the workspace itself broke. */
  readonly exited: Promise<number>;
  /** Ends the program and all that it started, and waits for that. */
  kill(): Promise<void>;
  /** Whether the program keeps this Node process alive, as it does at first. */
  keepAlive?(keep: boolean): void;
}

/** What `Workspace.stat` tells of a path. */
export interface FileStat {
  type: 'file' | 'directory' | 'symlink' | 'other';
  size: number;
  /** The permission bits. */
  mode: number;
  mtimeMs: number;
}

/** Where a path really leads. `stat` is `undefined` if nothing is there. */
export interface ResolvedPath {
  /** With every link followed, also where the end of the path does not exist. */
  absolute: string;
  /** Relative to the root inside it (`.` for the root itself), and absolute outside. */
  path: string;
  /** The path as it was given, in the form of `path`, if it is or passes through a link. */
  link?: string;
  inside: boolean;
  stat: FileStat | undefined;
}

/** A part of a file. By default it starts at 0 and runs to the end. */
export interface ByteRange {
  offset?: number;
  length?: number;
}

/** The workspaces of one run. They all go when it is disposed of. */
export interface WorkspaceRun extends AsyncDisposable {
  readonly runId: string;
  create(options?: { repo?: string; ref?: string; image?: string; signal?: AbortSignal }): Promise<Workspace>;
  /** The id may be left out while the run has one workspace. */
  get(id?: string): Promise<Workspace>;
  /** `create_workspace`, `dispose_workspace` and `read_repository_instructions`. */
  tools(): ToolSet;
  dispose(): Promise<void>;
}
