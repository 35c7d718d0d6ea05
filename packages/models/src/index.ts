export type { TokenCounts } from './catalogue/cost.ts';
export type { Limits } from './catalogue/describe-model.ts';
export { configuredModel, qualifyModelName } from './choose-model.ts';
export { PROXY_VARIABLES } from './http/proxy.ts';
export {
  checkProvider,
  findProviders,
  type ListedModel,
  listModels,
  type ProviderStatus,
} from './list-models.ts';
export { EFFORTS, type Effort, type ProviderOptions } from './provider.ts';
export { type Abilities, type Prices, type ProviderSettings, providersSchema } from './provider-settings.ts';
export { type ResolvedModel, type ResolveOptions, resolveModel } from './resolve-model.ts';
export type { ModelListing } from './served-models.ts';
export { type ProviderVariables, providerVariables, secretValues } from './variables.ts';
