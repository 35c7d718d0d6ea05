/** Rewrites one line, where the pattern matches it. */
export type Mutation = [name: string, line: RegExp, replacement: string];

interface Mutations {
  extension: string;
  /** These may break types. Where Kerf reports nothing, the compiler says whether one did. */
  breaking: Mutation[];
  harmless: Mutation[];
}

export const MUTATIONS: Record<string, Mutations> = {
  typescript: {
    extension: '.ts',
    breaking: [
      [
        'rename an export',
        /^(export (?:abstract |async )?(?:function|class|interface|type|const) \w+)/,
        '$1Old',
      ],
      ['stop exporting', /^export (function|class|interface|type|const) /, '$1 '],
      [
        'rename a member',
        /^( {2}(?:readonly |async )?(?!if|for|while|switch|constructor|return)\w+)([(<]|\??: )/,
        '$1Old$2',
      ],
      ['add a parameter', /^(export function \w+\(| {2}(?!if|for|while|switch)\w+\()/, '$1extra: symbol, '],
      ['add a field', /^(export interface \w+.* \{)$/, '$1 extra: symbol;'],
      ['change a type', /^( *(?:export|readonly)? ?[\w (),?]+: )(string|boolean|number)\b/, '$1symbol'],
      ['return something else', /^( +)return \w.*[\w)];?$/, '$1return Symbol();'],
    ],
    harmless: [
      ['add comments', /^import .*/, '// Moved down.\n\n$&'],
      [
        'add a function',
        /^import .* from '.*';?$/,
        '$&\nexport function addedHelper(count: number): string {\n  return String(count);\n}',
      ],
      ['add a statement', /^( {2,4})(return|const) /, '$1void String(1);\n$&'],
      ['add an optional field', /^(export interface \w+.* \{)$/, '$1\n  readonly addedNote?: never;'],
    ],
  },
  python: {
    extension: '.py',
    breaking: [
      ['rename a definition', /^((?:def|class) \w+)/, '$1_old'],
      ['rename a method', /^( {4}def [a-z]\w+)/, '$1_old'],
      ['rename a field', /^( {8}self\.\w+)( = |: )/, '$1_old$2'],
      ['add a parameter', /^( *def [a-z]\w+\((?:self, |(?!self)))(?=\w)/, '$1extra: complex, '],
      ['change a type', /^( *def .*?: )(str|int|bool)\b/, '$1complex'],
      ['change a result', /^(.*\) -> )(str|int|bool):$/, '$1set[bytes]:'],
      ['drop an import', /^from \.\w* import \w+$/, ''],
    ],
    harmless: [
      ['add comments', /^import .*/, '# Moved down.\n\n$&'],
      [
        'add a function',
        /^import .*/,
        '$&\n\n\ndef added_helper(count: int) -> str:\n    return str(count)\n\n',
      ],
      ['add a statement', /^( {4,8})return /, '$1print(end="")\n$&'],
      ['add an optional parameter', /^(def \w+\([\w: ,]+)(\) -> .*:)$/, '$1, added_note: int = 0$2'],
    ],
  },
  go: {
    extension: '.go',
    breaking: [
      ['rename a declaration', /^((?:func|type|var|const) \w+)/, '$1Old'],
      ['rename a method', /^(func \(.*?\) \w+)/, '$1Old'],
      ['rename a field', /^(\t[A-Z]\w+)( +[\w[*]\S*)$/, '$1Old$2'],
      ['add a parameter', /^(func (?:\(.*?\) )?\w+\()/, '$1extra complex64, '],
      ['change a type', /^(func .*?\w )(string|int|bool)([,)])/, '$1complex64$3'],
      ['return something else', /^(\t+)return \w.*[\w)]$/, '$1return 1i'],
    ],
    harmless: [
      ['add comments', /^import .*/, '// Moved down.\n\n$&'],
      ['add a function', /^func /, 'func addedHelper(count int) int {\n\treturn count\n}\n\n$&'],
      ['add a statement', /^\treturn /, '\t_ = 1\n$&'],
      ['add a method', /^func (\(\w+ \*\w+\)) /, 'func $1 AddedNote() {}\n\n$&'],
    ],
  },
};
