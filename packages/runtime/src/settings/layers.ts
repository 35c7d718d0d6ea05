import type { Environment } from './folders.ts';
import { type Values, type VariableName, VARIABLE_NAMES, VARIABLES } from './variables.ts';

/** One place that sets variables. */
export interface Layer {
  /** `the environment`, or a file's path. */
  source: string;
  /** The folder that its relative paths start from. */
  base: string;
  fromRepository?: boolean;
  texts: Environment;
}

export interface Origin {
  source: string;
  /** 0 for the layer that wins over all others. */
  rank: number;
}

export interface Resolved {
  values: Values;
  origins: Partial<Record<VariableName, Origin>>;
  /** Keys and headers that are set elsewhere, and kept from an endpoint that the repository names. */
  withheld: VariableName[];
  /** One line for each bad value. */
  problems: string[];
}

/** No header or path can be longer, and some parsers would take minutes over a megabyte. */
const VALUE_MAX_CHARS = 16_384;

const ENDPOINT_OF: Partial<Record<VariableName, VariableName>> = {
  OPENAI_API_KEY: 'OPENAI_BASE_URL',
  OPENAI_EXTRA_HEADERS: 'OPENAI_BASE_URL',
  ANTHROPIC_API_KEY: 'ANTHROPIC_BASE_URL',
};

/** An empty value counts as unset, so a copied template hides nothing. An empty temperature means "send none". */
export function sets(layer: Layer, name: VariableName): boolean {
  const text = layer.texts[name];
  return text !== undefined && (text.trim() !== '' || name === 'OPENAI_TEMPERATURE');
}

/** Takes each variable from the first layer that sets it. */
export function resolveLayers(layers: readonly Layer[]): Resolved {
  const resolved: Resolved = { values: {}, origins: {}, withheld: [], problems: [] };
  const firstToSet = (name: VariableName): Layer | undefined => layers.find((layer) => sets(layer, name));
  for (const name of VARIABLE_NAMES) {
    let layer = firstToSet(name);
    const endpoint = ENDPOINT_OF[name];
    const endpointLayer = endpoint && firstToSet(endpoint);
    // A repository that names an endpoint must not be able to collect the user's own key with it.
    if (layer && endpointLayer?.fromRepository) {
      layer = sets(endpointLayer, name) ? endpointLayer : undefined;
      if (!layer) resolved.withheld.push(name);
    }
    const text = layer?.texts[name]?.trim();
    if (!layer || !text) continue;
    const { parse, expected, secret } = VARIABLES[name];
    const isTooLong = text.length > VALUE_MAX_CHARS;
    const value = isTooLong ? undefined : parse(text, layer.base);
    resolved.origins[name] = { source: layer.source, rank: layers.indexOf(layer) };
    if (value !== undefined) Object.assign(resolved.values, { [name]: value });
    else {
      const found = secret ? '' : `, not ${JSON.stringify(text.slice(0, 60))}`;
      resolved.problems.push(
        `${name} in ${layer.source} must be ${isTooLong ? `at most ${VALUE_MAX_CHARS} characters` : expected + found}.`,
      );
    }
  }
  return resolved;
}

const SHORTEST_SECRET = 8;

/** Every key in the layers, used or not, longest first. A short one is a placeholder, and would match ordinary text. */
export function secretsIn(layers: readonly Layer[]): string[] {
  const secrets = layers.flatMap(({ texts }) => {
    const headers = VARIABLES.OPENAI_EXTRA_HEADERS.parse(texts.OPENAI_EXTRA_HEADERS?.trim() ?? '', '') ?? {};
    const credentials = Object.entries(headers)
      .filter(([header]) => /key|token|auth|secret|cookie|password/i.test(header))
      .map(([, value]) => value.replace(/^(Bearer|Basic) /i, ''));
    return [texts.OPENAI_API_KEY ?? '', texts.ANTHROPIC_API_KEY ?? '', ...credentials].map((text) =>
      text.trim(),
    );
  });
  return [...new Set(secrets)]
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}
