import { ValidationError } from '@kerf/schema';
import type { Family } from '../../files/languages.ts';
import type { TargetSymbol } from '../../resolve/targets.ts';

const RESERVED: Record<Family, string> = {
  script: `arguments await break case catch class const continue debugger default delete do else enum eval export
    extends false finally for function if implements import in instanceof interface let new null package private
    protected public return static super switch this throw true try typeof undefined var void while with yield`,
  python: `False None True and as assert async await break class continue def del elif else except finally for from
    global if import in is lambda nonlocal not or pass raise return try while with yield`,
  go: `_ break case chan const continue default defer else fallthrough false for func go goto if import init interface iota
    map nil package range return select struct switch true type var`,
  rust: `_ Self abstract as async await become box break const continue crate do dyn else enum extern false final fn for
    gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait true
    try type typeof unsafe unsized use virtual where while yield`,
  java: `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends
    false final finally float for goto if implements import instanceof int interface long native new null package
    private protected public record return short static strictfp super switch synchronized this throw throws transient
    true try var void volatile while yield`,
};
const BUILT_IN_TYPES = /^(any|bigint|boolean|never|number|object|string|symbol|unknown)$/;

const isCapital = (name: string): boolean => /^\p{Lu}/u.test(name);

/** The new name as it is to be written. */
export function checkNewName(
  { name, family, isMember, declarations: [{ local, kind }] }: TargetSymbol,
  wanted: string,
): string {
  const bare = wanted.replace(/^#/, '');
  const refuse = (why: string): never => {
    throw new ValidationError(
      `${name} can't be renamed to ${wanted.slice(0, 200)}: ${why}. Nothing was changed.`,
    );
  };
  const pattern =
    family === 'script' || family === 'java'
      ? /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u
      : /^[\p{ID_Start}_]\p{ID_Continue}*$/u;
  if (bare.length > 200 || !pattern.test(name.startsWith('#') ? bare : wanted)) refuse('that is not a name');
  const to = name.startsWith('#') ? `#${bare}` : wanted;
  if (to === name) refuse('that is its name already');
  if (family === 'script' && isMember)
    return to === 'constructor' || to === '__proto__' ? refuse('that name is reserved') : to;
  const isType = family === 'script' && kind !== 'function' && kind !== 'variable' && kind !== 'parameter';
  if (RESERVED[family].split(/\s+/).includes(to) || (isType && BUILT_IN_TYPES.test(to)))
    refuse('that name is reserved');
  if (family === 'python' && to.startsWith('__')) refuse('Python gives two leading underscores a meaning');
  if (family === 'go' && (!local || isMember) && isCapital(name) && !isCapital(to))
    refuse('it would no longer be exported');
  if (family === 'go' && isMember && isCapital(to) && !isCapital(name))
    refuse('it would be exported, and seen by encoders and interfaces');
  return to;
}
