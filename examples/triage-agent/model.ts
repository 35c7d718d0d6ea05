import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';

const { OPENAI_BASE_URL, OPENAI_API_KEY: apiKey, OPENAI_MODEL = '' } = process.env;
const baseURL = OPENAI_BASE_URL || 'https://api.openai.com/v1';

export const model: LanguageModel = createOpenAICompatible({ name: 'openai', baseURL, apiKey })(OPENAI_MODEL);
