import { fullName } from '../questions/describe.ts';
import type { Declaration, Unit } from '../syntax/unit.ts';

/** What callers rely on: each name that a file offers, and which arguments it takes. */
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
    const shape = `${known?.shape ?? ''}(${exported} ${arity?.least} ${arity?.most} ${JSON.stringify(arity?.parameters)})`;
    signatures.set(name, { shape, declaration: known?.declaration ?? declaration });
  }
  return signatures;
}
