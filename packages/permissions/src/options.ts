import {
  type PermissionAnswer,
  type PermissionRequest,
  type ProposedCall,
  type Restriction,
  type Rule,
  ruleSchema,
} from '@kerf/schema';
import { callback } from '@kerf/schema/parse';
import { z } from 'zod';
import type { ApprovalStore } from './approvals.ts';

type HookResult = undefined | { input: unknown } | { refuse: string };

/** A hook that runs before a call is judged. It may wait, replace the input, or refuse with a reason for the model. */
export type BeforeToolExecution = (
  call: Omit<ProposedCall, 'requests' | 'preview'>,
) => HookResult | Promise<HookResult> | Promise<void> | void;

/** The options of `createGuard`. */
export interface PermissionOptions {
  /** The project's folder, as the tools see it. */
  root: string;
  /** Whose rules come first: `build` by default. With `false`, what no rule matches asks. */
  agent?: 'build' | 'plan' | false;
  /** They follow the agent's own, and the last that matches wins. */
  rules?: readonly Rule[];
  /** Rules from an untrusted source. They can ask or deny, but never allow. */
  repositoryRules?: readonly Rule[];
  /** Rules from another agent's settings, as `findExtensions` reads them. No other rule overrides them. */
  restrictions?: readonly Restriction[];
  /** Globs, relative to the root. A tool's edit of any other file is refused. */
  scope?: readonly string[];
  /** Folders that never ask, such as the scratch folder. */
  freePaths?: readonly string[];
  /** Folders outside the root that can be read, or also written, as the root can. Secrets in them still ask. */
  readablePaths?: readonly string[];
  writablePaths?: readonly string[];
  /** The sandbox in which the tools work. A path outside the root is opened there once a rule or a person allows it. */
  confinement?: {
    /** `makes` is set when a command is about to create the path. */
    allow(path: string, access: 'read' | 'write', makes?: 'file' | 'folder'): Promise<void>;
  };
  /** Why commands can't be confined, in whole sentences. One that is not known only to read then asks. */
  confinementProblem?: string;
  /** Where this process finds the root. With it, the values in files of secrets are kept out of commands' output. */
  hostRoot?: string;
  /** Files and folders of settings. Writing them asks. */
  settingsPaths?: readonly string[];
  /** More files and folders that hold credentials. Reading or writing them asks, even inside the root. */
  privatePaths?: readonly string[];
  /**
   * Given root-relative paths that a command would remove or overwrite, where a folder stands for all below it,
   * gives the existing files among them that undo could not bring back. The command asks if there are any.
   */
  unrecoverable?(paths: readonly string[]): Promise<readonly string[]>;
  /**
   * Why work in this root needs approval, as the end of a sentence about it. The first call then asks, with the action
   * `folder`, and an approval holds for the life of the guard.
   */
  rootConcern?: string;
  /** False when commands have no network, so that taint does not make them ask. */
  network?: boolean;
  /** Follows links where the tools work, as `Workspace.realpath` does. This host's by default. */
  realpath?(path: string): Promise<string | undefined>;
  /**
   * Runs a program where the tools work, as `Workspace.exec` does; on this host by default. The guard runs
   * only listings of its own (`sh`, `find`, `git`, `readlink`), to see what a glob or a recursive command would reach.
   */
  exec?(
    argv: readonly string[],
    options: { cwd: string; timeoutMs: number },
  ): Promise<{ exitCode: number; stdout: string; timedOut?: boolean; truncated?: boolean }>;
  /** Puts a request to a person. Without it, what would ask is refused. */
  ask?(request: PermissionRequest, options: { signal?: AbortSignal }): Promise<PermissionAnswer>;
  /** Where `always` is kept. By default, in memory for the life of the guard. */
  approvals?: ApprovalStore;
  /** Whether the run has seen untrusted content. By default the guard keeps track itself. */
  isTainted?(): boolean;
  /** By tool name: whether it asks once the run is tainted, whatever its traits say. */
  guardWhenTainted?: Readonly<Record<string, boolean>>;
  beforeToolExecution?: BeforeToolExecution;
}

const paths = z.array(z.string().min(1)).optional();

export const optionsSchema: z.ZodType = z.object({
  root: z.string().min(1),
  agent: z.literal(['build', 'plan', false]).optional(),
  rules: z.array(ruleSchema).optional(),
  repositoryRules: z.array(ruleSchema).optional(),
  restrictions: z
    .array(
      z.object({
        effect: z.enum(['ask', 'deny']),
        actions: z.array(z.string()),
        resource: z.string(),
        matches: callback().optional(),
      }),
    )
    .optional(),
  scope: paths,
  freePaths: paths,
  readablePaths: paths,
  writablePaths: paths,
  confinement: z.object({ allow: callback() }).optional(),
  confinementProblem: z.string().min(1).optional(),
  hostRoot: z.string().min(1).optional(),
  settingsPaths: paths,
  privatePaths: paths,
  rootConcern: z.string().min(1).optional(),
  unrecoverable: callback().optional(),
  network: z.boolean().optional(),
  realpath: callback().optional(),
  exec: callback().optional(),
  ask: callback().optional(),
  approvals: z.object({ list: callback(), add: callback() }).optional(),
  isTainted: callback().optional(),
  guardWhenTainted: z.record(z.string(), z.boolean()).optional(),
  beforeToolExecution: callback().optional(),
});
