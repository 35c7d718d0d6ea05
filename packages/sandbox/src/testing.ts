export { type ProviderCase, providerSuite } from './provider-suite/provider-suite.ts';
