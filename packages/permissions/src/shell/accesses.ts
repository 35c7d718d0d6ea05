import type { AccessRequest } from '@kerf/schema';
import type { Access } from '../access.ts';
import type { Site } from '../call-accesses.ts';

export async function shellAccesses(request: AccessRequest, _site: Site): Promise<Access[]> {
  return [{ ...request, changes: true, inShell: true }];
}
