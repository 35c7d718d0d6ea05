import type { Provider } from '../provider.ts';
import { anthropic } from './anthropic.ts';
import { azure } from './azure.ts';
import { bedrock } from './bedrock.ts';
import { deepseek } from './deepseek.ts';
import { gateway } from './gateway.ts';
import { google } from './google.ts';
import { groq } from './groq.ts';
import { llamacpp } from './llamacpp.ts';
import { lmstudio } from './lmstudio.ts';
import { mistral } from './mistral.ts';
import { moonshot } from './moonshot.ts';
import { ollama } from './ollama.ts';
import { openai } from './openai.ts';
import { openrouter } from './openrouter.ts';
import { vllm } from './vllm.ts';
import { xai } from './xai.ts';
import { zai } from './zai.ts';

/** When several have a key and no model is named, the earliest is used. */
export const BUILT_IN: readonly Provider[] = [
  openai,
  anthropic,
  google,
  openrouter,
  gateway,
  azure,
  bedrock,
  deepseek,
  xai,
  groq,
  mistral,
  moonshot,
  zai,
  ollama,
  lmstudio,
  llamacpp,
  vllm,
];
