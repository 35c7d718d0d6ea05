import { useEngine } from '@kerf/testing';
import { describe } from 'vitest';
import { toolCases } from '../../sandbox/src/remote/test-support/tool-cases.ts';
import { k8sSandbox } from './index.ts';

describe.runIf(useEngine('k8s', 'the coding tools on Kubernetes'))('the coding tools', () =>
  toolCases(k8sSandbox),
);
