import type { Name } from '../../build-unit.ts';
import type { Arity, Parameter } from '../../unit.ts';
import { field, type Node, partsOf } from '../syntax-tree.ts';

const RESTS: Record<string, Parameter['takes']> = {
  list_splat_pattern: 'other positions',
  dictionary_splat_pattern: 'other keywords',
};

export function parametersOf(definition: Node): (Parameter & Name & { node: Node })[] {
  const nodes = partsOf(field(definition, 'parameters'));
  let takes: Parameter['takes'] = nodes.some(({ type }) => type === 'positional_separator')
    ? 'position'
    : 'either';
  return nodes.flatMap((node) => {
    const inner = node.type.includes('parameter') ? (partsOf(node)[0] as Node) : node;
    const rest = RESTS[inner.type];
    if (node.type === 'positional_separator') takes = 'either';
    if (node.type === 'keyword_separator' || rest) takes = 'keyword';
    if (node.type.endsWith('separator')) return [];
    const { name, start } = rest ? (partsOf(inner)[0] as Node) : inner;
    return { node, name, start, takes: rest ?? takes, required: !rest && !field(node, 'value') };
  });
}

export function isRest({ takes }: Parameter): boolean {
  return takes === 'other positions' || takes === 'other keywords';
}

export function arityOf(parameters: readonly Parameter[]): Arity {
  return {
    least: parameters.filter(({ required }) => required).length,
    most: parameters.some(isRest) ? Infinity : parameters.length,
    parameters: parameters.map(({ name, takes, required }) => ({ name, takes, required })),
  };
}
