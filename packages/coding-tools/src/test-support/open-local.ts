import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder } from '@kerf/testing';
import type { OpenWorkspace } from './tool-cases.ts';

export const openLocal: OpenWorkspace = async () => openLocalWorkspace(await temporaryFolder());
