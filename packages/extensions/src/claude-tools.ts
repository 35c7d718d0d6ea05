/** Kerf's tools by the names that Claude Code's files and hooks use. */
export const CLAUDE_NAMES: Readonly<Record<string, string>> = {
  bash: 'Bash',
  bash_output: 'BashOutput',
  bash_kill: 'KillShell',
  read_file: 'Read',
  write_file: 'Write',
  edit_file: 'Edit',
  multi_edit: 'MultiEdit',
  grep: 'Grep',
  glob: 'Glob',
  list_files: 'LS',
  web_fetch: 'WebFetch',
  todowrite: 'TodoWrite',
  task: 'Task',
  skill: 'Skill',
};

/** The tools that come with each of these, as they do the same job. */
const COMPANIONS: Readonly<Record<string, string[]>> = {
  bash: ['bash_output', 'bash_kill'],
  edit_file: ['multi_edit', 'apply_patch'],
  glob: ['list_files'],
};

/** The tools that a name in an agent's file stands for. A name that is not Claude Code's is taken for Kerf's own. */
export function toolsNamed(name: string): string[] {
  if (name === 'Agent') return ['task'];
  const known = Object.keys(CLAUDE_NAMES).find(
    (own) => CLAUDE_NAMES[own]?.toLowerCase() === name.toLowerCase(),
  );
  return known ? [known, ...(COMPANIONS[known] ?? [])] : [name];
}

/** The pattern in `Bash(…)` as Kerf's rules write it. `git push:*` is another spelling of `git push *`. */
export function commandPattern(pattern: string): string {
  return pattern.replace(/:\*$/, ' *').replace(/\s+/g, ' ').trim();
}
