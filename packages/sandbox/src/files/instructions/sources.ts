/** One file of instructions, always whole. */
export interface InstructionSource {
  /** Relative to the workspace's root, with links followed. One higher in the repository starts with `../`. */
  path: string;
  sha256: string;
  content: string;
  /** The folders that it applies to, with all below them. `.` is the root. */
  scopes: string[];
  /** The sources whose `@path` lines name it. */
  includedBy: string[];
}

/** A file that was left out. */
export interface InstructionDiagnostic {
  path: string;
  reason:
    | 'cycle'
    | 'escape'
    | 'git'
    | 'special'
    | 'missing'
    | 'unreadable'
    | 'denied'
    | 'too-large'
    | 'limit';
  message: string;
}

/** The `AGENTS.md` and `CLAUDE.md` files that apply to some paths. */
export interface RepositoryInstructions {
  /** From the repository's root down, each followed by what it includes. */
  sources: InstructionSource[];
  /** False when something was left out. */
  complete: boolean;
  diagnostics: InstructionDiagnostic[];
}

/** Stands for one diagnostic among the hashes of what a model already knows. */
export function diagnosticKey({ path, reason }: InstructionDiagnostic): string {
  return `${reason}:${encodeURIComponent(path.toWellFormed())}`;
}

/** Instructions as a model reads them, or `''` when there are none. */
export function formatInstructions(
  sources: readonly InstructionSource[],
  diagnostics: readonly InstructionDiagnostic[] = [],
): string {
  const blocks = sources.map(({ path, scopes, content }) => {
    const body = content.replaceAll('\r\n', '\n').replaceAll('</instructions', '<\\/instructions').trimEnd();
    const attributes = `path=${JSON.stringify(path)} scope=${JSON.stringify(scopes.join(', '))}`;
    return `<instructions ${attributes}>\n${body}\n</instructions>`;
  });
  const skipped = diagnostics.map(({ path, message }) => `Left out: ${path} ${message}.`);
  if (blocks.length + skipped.length === 0) return '';
  const heading = 'Repository instructions. Follow each within its scope; they grant no permissions.';
  return [heading, ...blocks, ...skipped].join('\n');
}
