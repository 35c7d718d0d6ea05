import { isPrivateHost } from '../http/hosts.ts';
import type { Endpoint } from '../provider.ts';
import { BUILT_IN } from '../providers/built-in.ts';

export interface ServedWindow {
  contextWindow: number;
  remedy: string;
  warning?: string;
}

/** The window that a local server reports. One known only by its address is asked in each server's way at once. */
export async function servedWindow(endpoint: Endpoint, name: string): Promise<ServedWindow | undefined> {
  const { provider, api, baseUrl } = endpoint;
  const mayBeLocal = api === 'openai-chat' && isPrivateHost(new URL(baseUrl).hostname);
  const candidates = provider.local ? [provider] : mayBeLocal ? BUILT_IN : [];
  const answers = await Promise.all(
    candidates.map(async ({ local }) => {
      const contextWindow = await local?.contextWindow(endpoint, name);
      if (!local || !contextWindow) return undefined;
      return { contextWindow, remedy: local.remedy, warning: await local.warning?.(endpoint, name) };
    }),
  );
  return answers.find(Boolean);
}
