import type { WorkspaceSource } from '@kerf/sandbox/internal';

export function shellTools(
  _source: WorkspaceSource,
  _options: { outputLogMaxBytes: number },
): Record<never, never> {
  return {};
}
