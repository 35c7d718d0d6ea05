import { fullName } from '../questions/describe.ts';
import type { Arity, Declaration, Unit } from '../syntax/unit.ts';

/** What callers rely on: each name that a file offers, and how many arguments it takes. */
export function signaturesOf(unit: Unit): Map<string, { shape: string; declaration: Declaration }> {
  const offered = [
    ...unit.declarations.filter(({ local }) => !local),
    ...unit.aliases.filter(({ scope }) => scope === unit.exports),
  ];
  const signatures = new Map<string, { shape: string; declaration: Declaration }>();
  for (const declaration of offered) {
    const { arity, alias, exported } = declaration;
    const name = `${alias ? 'export ' : ''}${fullName(declaration)}`;
    const known = signatures.get(name);
    const shape = `${known?.shape ?? ''}(${exported} ${arity?.least} ${arity?.most})`;
    signatures.set(name, { shape, declaration: known?.declaration ?? declaration });
  }
  return signatures;
}

/** The counts that a symbol takes, or nothing where they are not known. An overload hides its implementation. */
export function aritiesOf(declarations: readonly Declaration[]): Arity[] {
  const callable = declarations.filter(
    ({ kind }) => kind !== 'interface' && kind !== 'type' && kind !== 'module',
  );
  const arities = callable.flatMap(({ arity }) => arity ?? []);
  return arities.length === callable.length ? arities : [];
}

export function takes(arities: readonly Arity[], count: number | undefined): boolean {
  return (
    count === undefined ||
    arities.length === 0 ||
    arities.some(({ least, most }) => least <= count && count <= most)
  );
}

export function describeArities(arities: readonly Arity[]): string {
  const counts = arities.map(({ least, most }) =>
    least === most ? `${least}` : most === Infinity ? `at least ${least}` : `${least} to ${most}`,
  );
  const text = [...new Set(counts)].join(' or ');
  return `${text} argument${/(^|least )1$/.test(text) ? '' : 's'}`;
}
