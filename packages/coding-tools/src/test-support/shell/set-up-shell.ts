import { setTimeout } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { setUp } from '../tool-cases.ts';

/** Starts a child, and an orphan in a session of its own, that keep adding to the file `beat`. */
export const HEARTBEAT = `beat='while echo >> beat; do sleep 0.05; done'
($(command -v setsid) sh -c "$beat" >/dev/null 2>&1 &); sh -c "$beat" &`;

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

export async function setUpShell(...args: Parameters<typeof setUp>) {
  const all = await setUp(...args);
  const beats = async () => (await all.workspace.stat('beat'))?.size ?? 0;
  return {
    ...all,
    bash: (command, more = {}) => all.call('bash', { command, ...more }),
    async expectBeating() {
      const before = await beats();
      await until(async () => expect(await beats()).toBeGreaterThan(before + 2));
    },
    async expectStill() {
      const before = await beats();
      await setTimeout(200);
      expect(await beats()).toBe(before);
    },
  };
}
