import type { WorkspaceSource } from '@kerf/sandbox/internal';

export function searchTools(_source: WorkspaceSource): Record<never, never> {
  return {};
}
