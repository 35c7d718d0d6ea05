/** What a file is for. */
export type FileKind = 'source' | 'test' | 'config' | 'docs' | 'build' | 'asset';

/** One file of a `Profile`. */
export interface ProfiledFile {
  path: string;
  kind: FileKind;
  /** In lower case, such as `typescript`. */
  language?: string;
  size: number;
  /** Past the size limit, so known only by its name and head. */
  oversized?: true;
}

/** One file's import of another. */
export interface ImportEdge {
  /** The project file that is imported. */
  path: string;
  /** The names taken from it, where they are spelled out. */
  names: string[];
  typeOnly: boolean;
}

/** What each file imports from the project. A file that imports nothing has no entry. */
export type ImportGraph = ReadonlyMap<string, readonly ImportEdge[]>;

/** Shell command lines, to be run in `directory`. */
export interface PackageCommands {
  directory: string;
  /** The file that they come from, or `settings`. */
  source: string;
  build?: string;
  /** A type check beside the build, which often leaves the tests' code out. */
  typecheck?: string;
  test?: string;
}

/** Plain JSON. */
export interface Profile {
  root: string;
  files: ProfiledFile[];
  /** The number of files in each language. */
  languages: Record<string, number>;
  imports: Record<string, string[]>;
  packages: PackageCommands[];
  /** Git's changed and new files; `undefined` outside git. */
  changes: { path: string; status: string }[] | undefined;
}

/** What a symbol is, in words that all languages share. */
export type SymbolKind =
  | 'function'
  | 'class'
  | 'interface'
  | 'type'
  | 'enum'
  | 'module'
  | 'variable'
  | 'method'
  | 'field'
  | 'parameter';

/**
 * How a reference was found: `exact` through scopes, imports and declared types; `name` where the parser sees the name
 * but can't resolve it; `text` by search, in a file that was not parsed.
 */
export type Match = 'exact' | 'name' | 'text';

/** Lines and columns count from 1. */
export interface Place {
  path: string;
  line: number;
  column: number;
}

/** Where a symbol is declared. */
export interface Definition extends Place {
  /** `total`, or `Cart.total` for a member. */
  name: string;
  kind: SymbolKind;
  endLine: number;
  exported: boolean;
  /** The line that declares it. */
  signature: string;
  match: Match;
}

/** What a reference does with its symbol. */
export type Role = 'definition' | 'import' | 'export' | 'call' | 'type' | 'value';

/** One place that names a symbol. */
export interface Reference extends Place {
  role: Role;
  match: Match;
  /** The text of its line. */
  text: string;
  /** The symbol that contains it, if any. */
  within?: string;
}

/** `name` is `total` or `Cart.total`. `in` narrows it to a file, or to `file:line`. */
export interface SymbolQuery {
  name: string;
  in?: string;
}

/** A symbol's type and documentation, and where it is declared. A dependency's path may be absolute. */
export interface Description extends Place {
  text: string;
}

/** The answer of `Project.references`. */
export interface References {
  /** Every symbol that fits the query. */
  definitions: Definition[];
  /** Their uses, without the definitions themselves. */
  references: Reference[];
  /** Present when a compiler was asked. */
  description?: Description;
}

/** Each dependent is in exactly one list. */
export interface Impact {
  direct: string[];
  indirect: string[];
  /** Reached only through types. */
  typeOnly: string[];
  tests: string[];
  /** Present when some of the answer rests on names or search alone. */
  note?: string;
}

/** The lists of an impact, nearest first, each with a title for people. */
export function dependentsByKind(impact: Impact): { title: string; paths: string[] }[] {
  return [
    { title: 'Direct', paths: impact.direct },
    { title: 'Indirect', paths: impact.indirect },
    { title: 'Only by types', paths: impact.typeOnly },
    { title: 'Tests', paths: impact.tests },
  ];
}

/** One caller on a path of a `Trace`. */
export interface TraceStep {
  /** `(top level)` for code outside any symbol. */
  name: string;
  path: string;
  /** Where it uses the next step; for the last step, where it is defined. */
  line: number;
  match: Match;
}

/** The call paths that reach a symbol. */
export interface Trace {
  /** Each runs from an outermost caller to the symbol. */
  paths: TraceStep[][];
  truncated: boolean;
}

/** A symbol that no running code reaches. */
export interface DeadSymbol extends Definition {
  reason: string;
}

/** Lines of a copy, and what the first of its group has there. Either may be empty. */
export interface Difference {
  line: number;
  text: string;
  instead: string;
}

/** One function of a `Duplicate`. */
export interface Copy extends Definition {
  differences: Difference[];
}

/** Functions that repeat each other. */
export interface Duplicate {
  identical: boolean;
  /** The least share of tokens that a copy has in common with the first. */
  similarity: number;
  reason: string;
  copies: Copy[];
}

/** A file's text on both sides of an edit. `before` is `undefined` for a new file. */
export interface Edit {
  path: string;
  before: string | undefined;
  after: string;
}

/** What a transform did, or with `dryRun` would do. */
export interface ChangeResult {
  applied: boolean;
  files: string[];
  /** The number of places that change. */
  edits: number;
  diff: string;
  summary: string;
}
