import type { Effort, RequestBody } from '../provider.ts';

/** For servers that leave thinking to the model's chat template. A template ignores the name that it does not use. */
export function templateEffortFields(effort: Effort): RequestBody {
  const level = effort === 'off' ? 'low' : effort === 'max' ? 'high' : effort;
  return { chat_template_kwargs: { enable_thinking: effort !== 'off', reasoning_effort: level } };
}
