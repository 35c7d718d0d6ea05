import { z } from 'zod';
import { askServer } from '../local/ask-server.ts';
import { templateEffortFields } from '../local/template-effort.ts';
import type { Provider } from '../provider.ts';

export const llamacpp: Provider = {
  id: 'llamacpp',
  label: 'llama.cpp',
  api: 'openai-chat',
  baseUrl: 'http://127.0.0.1:8080/v1',
  baseUrlVariables: ['LLAMACPP_BASE_URL'],
  keyVariables: ['LLAMA_API_KEY'],
  effortFields: templateEffortFields,
  local: {
    async contextWindow(endpoint, name) {
      const schema = () => z.object({ default_generation_settings: z.object({ n_ctx: z.int().positive() }) });
      // A server with one model ignores the query, and a router needs it.
      const props = await askServer(endpoint, `/props?model=${encodeURIComponent(name)}`, schema);
      return props?.default_generation_settings.n_ctx;
    },
    async warning(endpoint, name) {
      const schema = () => z.object({ chat_template_caps: z.object({ supports_tools: z.literal(false) }) });
      // The server leaves the tools out of the prompt, and gives no error.
      return (await askServer(endpoint, `/props?model=${encodeURIComponent(name)}`, schema))
        ? `The chat template of ${name} has no tools, so it can't read or change files. Serve a model that can call tools.`
        : undefined;
    },
    remedy: 'Restart llama-server with --ctx-size 32768 or more.',
  },
};
