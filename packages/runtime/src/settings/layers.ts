import { PROXY_VARIABLES, type ProviderOptions, type ProviderVariables, secretValues } from '@kerf/models';
import type { Environment } from './folders.ts';
import { VARIABLE_NAMES, VARIABLES, type Values, type VariableName } from './variables.ts';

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
  /** The variables that `@kerf/models` reads: each provider's, and the proxy's. */
  modelEnv: Record<string, string>;
  origins: Record<string, Origin | undefined>;
  /** Keys and headers that are set elsewhere, and kept from an endpoint that the repository names. */
  withheld: string[];
  /** One line for each bad value. */
  problems: string[];
}

/** No header or path can be longer, and some parsers would take minutes over a megabyte. */
const VALUE_MAX_CHARS = 16_384;

/** The name of every variable that is a setting, given these providers. */
export function settingNames(providers: readonly ProviderVariables[]): string[] {
  return [...new Set([...VARIABLE_NAMES, ...modelVariables(providers)])];
}

function modelVariables(providers: readonly ProviderVariables[]): string[] {
  return providers
    .flatMap(({ secrets, addresses, others }) => [...secrets, ...addresses, ...others])
    .concat(PROXY_VARIABLES);
}

/** A project's `.env` names a proxy or an AWS account for the project's own code, so those are never Kerf's settings. */
export function asRepositoryLayer(layer: Layer): Layer {
  const texts = Object.entries(layer.texts).filter(
    ([name]) => !name.startsWith('AWS_') && !PROXY_VARIABLES.includes(name),
  );
  return { ...layer, texts: Object.fromEntries(texts), fromRepository: true };
}

/** An empty value counts as unset, so a copied template hides nothing. An empty temperature means "send none". */
export function sets(layer: Layer, name: string): boolean {
  const text = layer.texts[name];
  return typeof text === 'string' && (text.trim() !== '' || name === 'OPENAI_TEMPERATURE');
}

/** Takes each variable from the first layer that sets it. */
export function resolveLayers(layers: readonly Layer[], providers: readonly ProviderVariables[]): Resolved {
  const resolved: Resolved = { values: {}, modelEnv: {}, origins: {}, withheld: [], problems: [] };
  const firstToSet = (name: string): Layer | undefined => layers.find((layer) => sets(layer, name));
  const forModels = new Set(modelVariables(providers));
  for (const name of settingNames(providers)) {
    let layer = firstToSet(name);
    if (!layer) continue;
    // A repository that names an endpoint must not be able to collect the user's own key with it.
    const repository = providers
      .flatMap(({ secrets, addresses }) => (secrets.includes(name) ? addresses.map(firstToSet) : []))
      .find((each) => each?.fromRepository);
    if (repository && !sets(repository, name)) resolved.withheld.push(name);
    layer = repository ?? layer;
    const text = layer.texts[name]?.trim();
    if (!text) continue;
    resolved.origins[name] = { source: layer.source, rank: layers.indexOf(layer) };
    const problem =
      text.length > VALUE_MAX_CHARS
        ? `at most ${VALUE_MAX_CHARS} characters`
        : parseInto(resolved.values, name, text, layer.base);
    if (problem) resolved.problems.push(`${name} in ${layer.source} must be ${problem}.`);
    else if (forModels.has(name)) resolved.modelEnv[name] = text;
  }
  return resolved;
}

/** Returns what a bad value should have been. Other providers' variables are checked when their model is used. */
function parseInto(values: Values, name: string, text: string, base: string): string | undefined {
  if (!Object.hasOwn(VARIABLES, name)) return undefined;
  const { parse, expected, secret } = VARIABLES[name as VariableName];
  const value = parse(text, base);
  if (value === undefined) return secret ? expected : `${expected}, not ${JSON.stringify(text.slice(0, 60))}`;
  Object.assign(values, { [name]: value });
  return undefined;
}

const SHORTEST_SECRET = 8;

/** Every key in the layers, used or not, longest first. A short one is a placeholder, and would match ordinary text. */
export function secretsIn(layers: readonly Layer[], providers: ProviderOptions['providers']): string[] {
  const secrets = layers.flatMap(({ texts }) => secretValues({ env: texts, providers }));
  return [...new Set(secrets)]
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}
