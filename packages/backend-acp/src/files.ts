import {
  type ReadTextFileRequest,
  type ReadTextFileResponse,
  RequestError,
  type WriteTextFileRequest,
} from '@agentclientprotocol/sdk';
import {
  changeFiles,
  decodeText,
  readWholeFile,
  resolveAllowedPath,
  resolvePath,
  spliceBytes,
  unifiedDiff,
} from '@kerf/sandbox/files';
import { type CallContext, ValidationError } from '@kerf/schema';
import { forAgent, type Service } from './service.ts';

const LOCAL = { untrusted: false, outbound: false };

export async function readTextFile(
  { path, line, limit }: ReadTextFileRequest,
  { workspace, perform }: Service,
): Promise<ReadTextFileResponse> {
  const { path: resource, link } = await resolvePath(workspace, path).catch(forAgent);
  const requests = [{ action: 'read', resource, link }];
  return perform(
    { tool: 'read_file', input: { path: resource }, traits: { ...LOCAL, readOnly: true }, requests },
    async (context) => {
      const file = await resolveAllowedPath(workspace, path, 'read', context);
      if (!file.stat) throw RequestError.resourceNotFound(path);
      const text = decodeText(await readWholeFile(workspace, file))?.text;
      if (text === undefined) throw new ValidationError(`${resource} is binary, and can't be read as text.`);
      const start = Math.max(line ?? 1, 1) - 1;
      return {
        content: text
          .split(/(?<=\n)/)
          .slice(start, start + (limit ?? Infinity))
          .join(''),
      };
    },
  );
}

export async function writeTextFile(
  { path, content }: WriteTextFileRequest,
  { workspace, signal, perform }: Service,
): Promise<Record<string, never>> {
  const { path: resource, link } = await resolvePath(workspace, path).catch(forAgent);

  /** Gives the text that was there. A file keeps its encoding and its byte order mark. */
  async function write(context: CallContext, dryRun: boolean): Promise<string | undefined> {
    const file = await resolveAllowedPath(workspace, path, 'edit', context);
    const plan = (bytes: Buffer | undefined): { bytes: Uint8Array; before?: string } => {
      const old = bytes && decodeText(bytes);
      if (!old) return { bytes: Buffer.from(content) };
      const whole = { start: 0, end: old.text.length, text: content };
      return { bytes: spliceBytes({ path: resource, bytes, ...old }, [whole]).bytes, before: old.text };
    };
    return (await changeFiles(workspace, [{ file, plan }], { signal, dryRun }))[0]?.before;
  }

  await perform(
    {
      tool: 'write_file',
      input: { path: resource, content },
      traits: { ...LOCAL, readOnly: false },
      requests: [{ action: 'edit', resource, link }],
      preview: async (context) => ({ diff: unifiedDiff(resource, await write(context, true), content) }),
    },
    (context) => write(context, false),
  );
  return {};
}
