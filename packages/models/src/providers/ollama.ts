import { z } from 'zod';
import { askServer } from '../local/ask-server.ts';
import type { Endpoint, Provider } from '../provider.ts';

const DEFAULT_PORT = '11434';
const LOAD_TIMEOUT_MS = 60_000;

export const ollama: Provider = {
  id: 'ollama',
  label: 'Ollama',
  api: 'openai-chat',
  baseUrl: ({ OLLAMA_HOST }) => addressOf(OLLAMA_HOST?.trim() || '127.0.0.1'),
  baseUrlVariables: ['OLLAMA_BASE_URL'],
  locationVariables: ['OLLAMA_HOST'],
  keyVariables: ['OLLAMA_API_KEY'],
  local: { contextWindow, remedy: 'Restart Ollama with OLLAMA_CONTEXT_LENGTH=32768 or more.' },
};

/** `OLLAMA_HOST` is also the address that Ollama listens on, so it may lack a scheme, a host or a port. */
function addressOf(host: string): string {
  if (host.includes('://')) return host;
  const reachable = host.replace(/^(0\.0\.0\.0)?(?=:|$)/, '127.0.0.1');
  return `http://${reachable}${/:\d+\/?$/.test(reachable) ? '' : `:${DEFAULT_PORT}`}`;
}

/** Ollama chooses the window as it loads a model, so a model that is not running is loaded first. */
async function contextWindow(endpoint: Endpoint, name: string): Promise<number | undefined> {
  const schema = () =>
    z.object({
      models: z.array(z.object({ name: z.string(), context_length: z.int().positive().optional() })),
    });
  const running = async () => (await askServer(endpoint, '/api/ps', schema))?.models;
  const isWanted = (model: { name: string }): boolean => [name, `${name}:latest`].includes(model.name);

  let models = await running();
  if (models && !models.some(isWanted)) {
    await askServer(endpoint, '/api/generate', z.unknown, {
      body: { model: name },
      timeoutMs: LOAD_TIMEOUT_MS,
    });
    models = await running();
  }
  return models && (models.find(isWanted)?.context_length ?? (await modelfileWindow(endpoint, name)));
}

/** Older versions do not report the window of a running model. */
async function modelfileWindow(endpoint: Endpoint, name: string): Promise<number | undefined> {
  const shown = await askServer(endpoint, '/api/show', () => z.object({ parameters: z.string() }), {
    body: { model: name },
  });
  return Number(/^num_ctx +(\d+)/m.exec(shown?.parameters ?? '')?.[1]) || undefined;
}
