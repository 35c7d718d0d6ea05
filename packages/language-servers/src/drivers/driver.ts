import type { Position, Range, TextEdit } from 'vscode-languageserver-protocol';

/** Every path here is absolute. */
export interface FileLocation {
  file: string;
  position: Position;
}

export interface CompilerError {
  /** From 0. */
  line: number;
  code: string;
  message: string;
}

/** A declaration that other files could use: one at the top of its file, or a member. */
export interface OutlineSymbol {
  name: string;
  isFunction: boolean;
  range: Range;
  nameAt: Position;
  members: OutlineSymbol[];
}

export interface DiskChange {
  file: string;
  kind: 'created' | 'changed' | 'deleted';
}

/** The server has answered, and its answer is no. Any other error means that it does not work. */
export class Refusal extends Error {}

/** What is asked of a server, whichever protocol it speaks. Positions count UTF-16 code units. */
export interface Driver {
  /** Has the server take `text` for the file, whatever is on disk. With `undefined` it reads the disk again. */
  setText(file: string, text: string | undefined): void;
  changedOnDisk(changes: readonly DiskChange[]): void;
  /** Of a file whose text has been set. */
  errors(file: string): Promise<CompilerError[]>;
  /** Whether no configuration includes the file, so that the server guesses its options and its globals. */
  isStray(file: string): Promise<boolean>;
  outline(file: string): Promise<OutlineSymbol[]>;
  hover(at: FileLocation): Promise<string | undefined>;
  definitions(at: FileLocation): Promise<FileLocation[]>;
  rename(at: FileLocation, to: string): Promise<Map<string, TextEdit[]>>;
}

/** Rejects when the server ends or takes too long over `work`. */
export type Guard = <Result>(work: Promise<Result>) => Promise<Result>;
