import { Agent, EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';

/** A fetch with no limit of its own on silence, so that the session's idle limit is the only one. */
export function patientFetch(): typeof fetch {
  const limits = { headersTimeout: 0, bodyTimeout: 0 };
  const dispatcher =
    process.env.NODE_USE_ENV_PROXY === '1' ? new EnvHttpProxyAgent(limits) : new Agent(limits);
  const send: typeof undiciFetch = (url, init) => undiciFetch(url, { ...init, dispatcher });
  return send as unknown as typeof fetch;
}
