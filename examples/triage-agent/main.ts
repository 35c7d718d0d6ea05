import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { createWorkspaceManager } from '@kerf/sandbox';
import { dockerSandbox } from '@kerf/sandbox-docker';
import { triage } from './triage.ts';

const [image, repo, report] = process.argv.slice(2);
if (!image || !repo || !report || !process.env.OPENAI_MODEL) {
  console.error('Set OPENAI_MODEL, and give an image, the URL of a repository and a bug report.');
  process.exit(2);
}

// Ctrl-C ends the work and not the process, so that the container is still removed.
const stopping = new AbortController();
process.once('SIGINT', () => stopping.abort());
const lines = createInterface({ input: process.stdin, signal: stopping.signal });
const answers = lines[Symbol.asyncIterator]();

async function confirm(call: unknown): Promise<boolean> {
  console.error(`Run ${JSON.stringify(call)}? [y/N]`);
  return /^y(es)?$/i.test((await answers.next()).value?.trim() ?? '');
}

const workspaces = createWorkspaceManager({
  provider: dockerSandbox({ image }),
  allowRepo: (url) => url === repo,
});
await using run = workspaces.forRun(randomUUID());
console.log(await triage(run, `Repository: ${repo}\n\n${report}`, confirm, stopping.signal));
lines.close();
