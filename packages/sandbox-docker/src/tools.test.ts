import { useEngine } from '@kerf/testing';
import { describe } from 'vitest';
import { toolCases } from '../../sandbox/src/remote/test-support/tool-cases.ts';
import { dockerSandbox } from './index.ts';

describe.runIf(useEngine('docker', 'the coding tools on Docker'))('the coding tools', () =>
  toolCases(dockerSandbox),
);
