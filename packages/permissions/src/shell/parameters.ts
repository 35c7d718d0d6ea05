import { homedir } from 'node:os';
import type { ParameterExpansionPart } from 'unbash';
import { wildcardMatcher } from '../wildcard.ts';
import type { TracedShellState } from './state.ts';
import { isKnown, type Value } from './value.ts';

const TRIMMED_MAX_CHARS = 1024;

/** A variable's fields after word splitting, if they can be known statically. */
export function lookUp(name: string, { variables, cwds }: TracedShellState): readonly Value[] | undefined {
  if (variables.has(name)) return variables.get(name);
  if (name === '*') return variables.get('@');
  if (/^[1-9]$/.test(name)) return variables.get('@')?.slice(Number(name) - 1, Number(name));
  if (name === 'HOME') return [{ text: homedir() }];
  if (name === 'PWD' && cwds.length === 1) return cwds.map((text) => ({ text }));
  // Which number it is makes no difference to any rule.
  return /^([$?!#]|RANDOM|P?PID|UID|SECONDS|LINENO)$/.test(name) ? [{ text: '0' }] : undefined;
}

/** The fields of `${name}`, `${name[@]}`, `${name:-word}` and `${name%pattern}`. Other forms can't be known. */
export function expandParameter(
  part: ParameterExpansionPart,
  state: TracedShellState,
): readonly Value[] | undefined {
  const { operation, prefix, index } = part;
  if (prefix === '#') return [{ text: '0' }];
  if (prefix || (index && !/^[@*]$/.test(index.text))) return undefined;
  const fields = lookUp(part.parameter, state);
  if (!operation || !fields) return fields;
  if (operation.type === 'Default') {
    return !operation.operator.endsWith('+') && fields.some(({ text }) => text) ? fields : undefined;
  }
  if (operation.type !== 'Remove' || /[$`[]/.test(operation.operand.text)) return undefined;
  if (!fields.every((field) => isKnown(field) && field.text.length <= TRIMMED_MAX_CHARS)) return undefined;
  return fields.map(({ text }) => ({ text: trim(text, operation.operator, operation.operand.value) }));
}

function trim(text: string, operator: string, pattern: string): string {
  const matches = wildcardMatcher(pattern);
  const cuts = Array.from({ length: text.length + 1 }, (_, index) => index);
  if (operator === '##' || operator === '%') cuts.reverse();
  if (operator.startsWith('#')) return text.slice(cuts.find((cut) => matches(text.slice(0, cut))));
  return text.slice(
    0,
    cuts.find((cut) => matches(text.slice(cut))),
  );
}
