import { describe } from 'vitest';
import { commandCases } from './shell/command-cases.ts';
import { endingCases } from './shell/ending-cases.ts';
import { jobCases } from './shell/job-cases.ts';
import { outputCases } from './shell/output-cases.ts';
import type { OpenWorkspace } from './tool-cases.ts';

/** What the shell tools do on every provider. The workspace needs only `sh` and its utilities. */
export function shellCases(open: OpenWorkspace) {
  describe('commands', () => commandCases(open));
  describe('output', () => outputCases(open));
  describe('ending', () => endingCases(open));
  describe('jobs', () => jobCases(open));
}
