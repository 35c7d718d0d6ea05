import { describe } from 'vitest';
import { confinementCases } from './files/confinement-cases.ts';
import { editCases } from './files/edit-cases.ts';
import { instructionCases } from './files/instruction-cases.ts';
import { readCases } from './files/read-cases.ts';
import { writeCases } from './files/write-cases.ts';
import type { OpenWorkspace } from './tool-cases.ts';

/** What the file tools must do on every provider. */
export function fileCases(open: OpenWorkspace) {
  describe('read_file', () => readCases(open));
  describe('write_file', () => writeCases(open));
  describe('edit_file and multi_edit', () => editCases(open));
  describe('confinement', () => confinementCases(open));
  describe('repository instructions', () => instructionCases(open));
}
