import type { Family } from '../files/languages.ts';
import type { Role, SymbolKind } from '../project/answers.ts';

/** Offsets into a file's decoded text. */
export interface Span {
  start: number;
  end: number;
}

/** One parsed file, in the form that every language shares. It knows nothing of other files. */
export interface Unit {
  path: string;
  text: string;
  family: Family;
  /** In Go and Java. */
  packageName?: string;
  /** What other files can take from it. */
  exports: Scope;
  declarations: Declaration[];
  /** Names that stand for something declared elsewhere: imports and re-exports. */
  aliases: Declaration[];
  mentions: Mention[];
  /** Where an object is passed on whole or read by a computed key, so that any of its members may be used. */
  escapes: { route: Route; start: number }[];
  /** In JS and TS: where a value is passed, assigned, returned or cast, and what that place takes it for. */
  flows: { value: Route; expected: Route; start: number }[];
  /** Where code is run from a string, which may use any name in the file. */
  evaluates?: number;
  imports: Import[];
  errors: SyntaxProblem[];
}

export interface Import {
  specifier: string;
  names: string[];
  typeOnly?: boolean;
}

export interface SyntaxProblem {
  message: string;
  start: number;
}

export interface Scope {
  parent?: Scope;
  bindings: Map<string, Declaration[]>;
  /** Other scopes whose members are visible here: `export *`, a package, a base class. */
  wildcards: Route[];
}

export interface Arity {
  least: number;
  most: number;
  /** In Python, where a call can name them. */
  parameters?: Parameter[];
}

export interface Parameter {
  name: string;
  takes: 'position' | 'keyword' | 'either' | 'other positions' | 'other keywords';
  required: boolean;
}

/** The `pinned` of an exported method of a Go interface. */
export const OPEN_INTERFACE = 'a type outside the project may implement it';

export interface Declaration {
  name: string;
  kind: SymbolKind;
  path: string;
  /** The offset of the name. */
  start: number;
  range: Span;
  /** In JS and TS: a function's block, with its braces. */
  body?: Span;
  /** The statement that it may share with others, as in `const a = 1, b = 2`. */
  statement?: Span;
  /** The namespaces that it is declared in, as bits. */
  space: number;
  scope: Scope;
  /** The listed symbol that contains it. */
  parent?: Declaration;
  /** Declared inside a function. */
  local: boolean;
  exported?: boolean;
  /** Other files see it with no import, as in a script. */
  global?: boolean;
  /** Why something outside the code, such as a framework, looks it up by its name. */
  pinned?: string;
  /** Its declaration has side effects. */
  effects?: boolean;

  /** For a member, the type that has it. */
  owner?: Route;
  isStatic?: boolean;
  isPrivate?: boolean;
  /** The trait that a member implements. */
  contract?: Route;
  /** It says that it overrides something. */
  overrides?: boolean;
  members?: Scope;
  bases?: Route[];

  alias?: Route;
  /** The alias has a name of its own, which a rename stops at. */
  renames?: boolean;
  /** What a variable holds, or what a type stands for. */
  value?: Route;
  returns?: Route;
  /** What each argument is expected to be. */
  expects?: Route[];
  /** The parameters that a call can name. */
  keywords?: Declaration[];
  arity?: Arity;
}

/** One place where a name is written. */
export interface Mention {
  name: string;
  start: number;
  role: Role;
  route: Route;
  within?: Declaration;
  /** Which half of `{ name }` it is. */
  shorthand?: 'key' | 'value';
  /** It is looked up on a value, not in a scope or a module. */
  property?: boolean;
  /** In JS and TS: it gives a member its value, as an object's key or a JSX attribute does. */
  gives?: boolean;
  /** It only qualifies one of its members, as `a` does in `a.b`. */
  qualifier?: boolean;
  /** It is a string, which may or may not be meant as a name. */
  quoted?: boolean;
  /** It names a parameter from outside its function. */
  keyword?: boolean;
  /** It is in a comment, so it does not matter if it can't be resolved. */
  comment?: boolean;
  /** Absent where a spread hides the number. */
  argumentCount?: number;
  /** In TS: where they are written, for a generic type or a call. */
  typeArguments?: Span;
  /** The names of a call's keyword arguments. */
  argumentNames?: string[];
  /** Why rewriting it could be wrong. */
  doubt?: string;
}

/** What the import graph needs of a file. Plain JSON. */
export interface ImportScan {
  imports: Import[];
  /** The exports that are only types. */
  types?: string[];
  /** In Go and Java, where an import names a package: what tells its files apart. */
  package?: { name: string; declares: string[]; mentions: string[] };
}

/** `generic` is an instance of a type with arguments, which may pass their members on. */
export type Step = 'instance' | 'call' | 'list' | 'element' | 'promise' | 'await' | 'base' | 'generic';

/**
 * An unresolved reference: the steps from a piece of code to its declaration. Resolving it may lead into other files.
 */
export type Route =
  | { op: 'name'; name: string; scope: Scope; space: number }
  | { op: 'member'; of: Route; name: string; space: number }
  | { op: 'keyword'; of: Route; name: string }
  /** A bare name that is a member or a variable, as the type of `of` says: a key in a Go literal, or a Java `case`. */
  | { op: 'key'; of: Route; name: string; scope: Scope }
  | { op: 'argument'; of: Route; index: number }
  | { op: Step; of: Route }
  /** An empty specifier is the file itself, and one that ends in `*` is not known. `whole` is `require`, which gives what `module.exports` was set to. */
  | { op: 'module'; from: string; specifier: string; whole?: boolean }
  | { op: 'declared'; declaration: Declaration }
  /** Known to be none of the project's, such as a number. */
  | { op: 'foreign' }
  /** A union or a type with no name is not followed, but it is known where it is written. */
  | { op: 'unknown'; written?: Span };
