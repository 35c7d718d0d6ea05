import type { IncomingMessage } from 'node:http';
import type { ModelSettings, ProviderSettings } from './provider-settings.ts';

export const EFFORTS = ['off', 'low', 'medium', 'high', 'max'] as const;

/** How much a model may think before it answers. */
export type Effort = (typeof EFFORTS)[number];

export type Environment = Readonly<Record<string, string | undefined>>;

/** Where providers and their keys are looked for. */
export interface ProviderOptions {
  /** `process.env` by default. When it is given, no key or address comes from anywhere else. */
  env?: Environment;
  /** Your own providers, and changes to those that are built in. */
  providers?: Readonly<Record<string, ProviderSettings>>;
}

/** The wire format, and so the SDK, that a provider is reached with. */
export type ApiName = NonNullable<ProviderSettings['api']> | 'azure' | 'bedrock' | 'openrouter' | 'gateway';

export type RequestBody = Record<string, unknown>;

/** Everything that is particular to one provider. */
export interface Provider {
  id: string;
  label: string;
  api: ApiName;
  /** The API to use when the address is not the provider's own. */
  apiElsewhere?: ApiName;
  /** The default address, or a function that builds it from other variables. */
  baseUrl: string | ((env: Environment) => string | undefined);
  /** The first of these that is set replaces the address. */
  baseUrlVariables: readonly string[];
  /** The first of these that is set is the key. A provider with none needs no key. */
  keyVariables: readonly string[];
  /** Credentials that stand in for a key. They serve other purposes too, so they never select the provider. */
  credentialVariables?: readonly string[];
  /** Variables that `baseUrl` reads. */
  locationVariables?: readonly string[];
  /** The prefix of `_MODEL`, `_MODEL_CONTEXT_WINDOW` and `_MAX_OUTPUT_TOKENS`, if the provider reads them. */
  variablePrefix?: string;
  headersVariable?: string;
  temperatureVariable?: string;
  headers?: Readonly<Record<string, string>>;
  /** Without one, the first model that the endpoint lists is the default. */
  defaultModel?: string;
  /** The provider's id in the price list. */
  priceList?: string;
  /** The window of a model that nothing else describes. */
  fallbackWindow?: number;
  models?: Readonly<Record<string, ModelSettings>>;
  /** Present for a server that people run themselves. */
  local?: {
    /** Asks for the context window that the model is really served with. */
    contextWindow(endpoint: Endpoint, name: string): Promise<number | undefined>;
    /** A sentence that says how to raise that window. */
    remedy: string;
    /** Anything else about the served model that the person should be told. */
    warning?(endpoint: Endpoint, name: string): Promise<string | undefined>;
  };
  /** For the chat API: the request fields for an effort. The default is `reasoning_effort`. */
  effortFields?(effort: Effort): RequestBody;
  /** For the chat API: request fields that the provider refuses. */
  unsupportedFields?: readonly string[];
}

/** Resolves once the response's headers have come. The parts of the body are sent without being joined. */
export type SendRequest = (
  address: string,
  options: {
    method: string;
    headers: Record<string, string>;
    body: readonly (string | Uint8Array)[];
    signal?: AbortSignal;
  },
) => Promise<IncomingMessage>;

/** A provider with its address and key looked up. */
export interface Endpoint {
  provider: Provider;
  api: ApiName;
  /** Routes are appended to it. It has no query and no trailing slash. */
  baseUrl: string;
  /** Whether a variable or a setting has moved the provider to another host. */
  isElsewhere: boolean;
  apiKey?: string;
  headers: Record<string, string>;
  env: Environment;
  /** Adds the address's query to each request, and honours the proxy variables. */
  send: SendRequest;
  /** The same, as a `fetch`. */
  fetch: typeof fetch;
}
