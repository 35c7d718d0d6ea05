import { createInterface } from 'node:readline';
import type { ResultPromise } from 'execa';
import { type KerfOptions, runKerf } from './run-kerf.ts';

export interface ServingKerf extends AsyncDisposable {
  url: string;
  token: string;
  link: string;
  process: ResultPromise<{ reject: false }>;
  dispose(): Promise<void>;
}

/** Starts `kerf serve`, and resolves once it listens. */
export async function serveKerf(args: readonly string[], options: KerfOptions): Promise<ServingKerf> {
  const child = runKerf(['serve', '--json', ...args], options);
  async function dispose(): Promise<void> {
    child.kill();
    await child;
  }
  for await (const line of createInterface(child.stdout)) {
    return { ...JSON.parse(line), process: child, dispose, [Symbol.asyncDispose]: dispose };
  }
  throw new Error(`kerf serve did not start: ${(await child).stderr}`);
}
