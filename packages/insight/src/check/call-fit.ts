import type { Arity, Declaration, Mention, Parameter } from '../syntax/unit.ts';

type Call = Pick<Mention, 'argumentCount' | 'argumentNames'>;

/** Why a call matches none of a symbol's signatures, in words that follow the symbol's name. */
export function faultOfCall(declarations: readonly Declaration[], call: Call): string | undefined {
  const [arities, count] = [aritiesOf(declarations), call.argumentCount];
  if (arities.length === 0) return undefined;
  const fitting = arities.filter(
    ({ least, most }) => count === undefined || (least <= count && count <= most),
  );
  if (fitting.length === 0) return `now takes ${describeArities(arities)}, but this call passes ${count}.`;
  const faults = fitting.map(({ parameters }) => parameters && faultOfNames(parameters, call));
  return faults.includes(undefined) ? undefined : faults[0];
}

/** The numbers of arguments that a symbol accepts, if they are known. Overloads hide their implementation. */
function aritiesOf(declarations: readonly Declaration[]): Arity[] {
  const callable = declarations.filter(
    ({ kind }) => kind !== 'interface' && kind !== 'type' && kind !== 'module',
  );
  const arities = callable.flatMap(({ arity }) => arity ?? []);
  return arities.length === callable.length ? arities : [];
}

function describeArities(arities: readonly Arity[]): string {
  const counts = arities.map(({ least, most }) =>
    least === most ? `${least}` : most === Infinity ? `at least ${least}` : `${least} to ${most}`,
  );
  const text = [...new Set(counts)].join(' or ');
  return `${text} argument${/(^|least )1$/.test(text) ? '' : 's'}`;
}

/** Binds arguments to parameters as Python does. */
function faultOfNames(
  parameters: readonly Parameter[],
  { argumentCount, argumentNames = [] }: Call,
): string | undefined {
  const taking = (...ways: Parameter['takes'][]): Parameter[] =>
    parameters.filter(({ takes }) => ways.includes(takes));
  const byName = taking('keyword', 'either').filter(({ name }) => argumentNames.includes(name));
  const stray = argumentNames.find((given) => !byName.some(({ name }) => name === given));
  if (stray && taking('other keywords').length === 0)
    return `no longer takes the keyword ${stray}, which this call passes.`;
  if (argumentCount === undefined) return undefined;

  const unnamed = argumentCount - argumentNames.length;
  const byPosition = taking('position', 'either').slice(0, unnamed);
  if (byPosition.length < unnamed && taking('other positions').length === 0)
    return `now takes ${byPosition.length} by position, but this call passes ${unnamed}.`;
  const twice = byPosition.find((parameter) => byName.includes(parameter));
  if (twice) return `now gets ${twice.name} twice from this call, by position and by name.`;
  const lacking = parameters.find(
    (one) => one.required && !byPosition.includes(one) && !byName.includes(one),
  );
  return lacking && `now needs ${lacking.name}, which this call does not pass.`;
}
