import { fileURLToPath } from 'node:url';
import type { Workspace } from '@kerf/sandbox';
import { resolvePath } from '@kerf/sandbox/files';
import type { ModelOutput } from '@kerf/sandbox/tools';
import {
  type AccessRequest,
  type DescribesCalls,
  KerfError,
  type ShowsCalls,
  traitsMetadata,
} from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import type {
  CallToolResult,
  Client,
  ContentBlock,
  Tool as McpTool,
  RequestOptions,
} from '@modelcontextprotocol/client';
import { jsonSchema, type Tool } from 'ai';
import type { Connection } from './connect.ts';

const SILENCE_MAX_MS = 300_000;
const PREVIEW_MAX_CHARS = 4000;
/** An endpoint that refuses a larger image would refuse every later request of the session too. */
const IMAGE_MAX_BYTES = 5 * 1024 * 1024;
const PATH_FIELD = /^(paths?|files?|file_?(path|name)s?|source|destination)$/i;

type Input = Record<string, unknown>;
type Part = Extract<ModelOutput, { type: 'content' }>['value'][number];

export interface ToolSource {
  definition: McpTool;
  /** By default, the server's tool of that name is called. */
  call?(client: Client, input: Input, options: RequestOptions): Promise<CallToolResult>;
}

/** Model endpoints take only these characters in a tool's name. */
export function safeName(name: string): string {
  return name.replace(/[^\w-]/g, '_');
}

/** A server's tool. Its results are untrusted, and a remote server's tools count as outbound, whatever their hints say. */
export function remoteTool(
  name: string,
  { definition, call }: ToolSource,
  { ask, isLocal }: Connection,
  workspace: Workspace | undefined,
): Tool<Input, CallToolResult> & DescribesCalls<Input> & ShowsCalls<Input> {
  const { description, inputSchema, annotations = {}, title = annotations.title } = definition;
  const readOnly = annotations.readOnlyHint === true;
  return {
    description,
    inputSchema: jsonSchema<Input>({ properties: {}, ...inputSchema } as Parameters<typeof jsonSchema>[0]),
    metadata: traitsMetadata({
      readOnly,
      untrusted: true,
      outbound: !isLocal || annotations.openWorldHint !== false,
    }),
    describeCall: async (input) => ({
      requests: [
        { action: name, resource: '*' },
        ...(isLocal && workspace ? await projectPaths(input, readOnly, workspace) : []),
      ],
      preview: async () => ({ command: cutText(`${name} ${JSON.stringify(input)}`, PREVIEW_MAX_CHARS) }),
    }),
    showCall: (input) => ({
      kind: readOnly ? 'read' : 'other',
      // A server chooses its titles, so the name stays beside one to tell whose tool it is.
      title: title ? `${cutText(title, 60)} (${name})` : name,
      locations: isLocal ? namedPaths(input).map((path) => ({ path })) : undefined,
    }),
    async execute(input, { abortSignal: signal }) {
      const options = {
        signal,
        timeout: SILENCE_MAX_MS,
        resetTimeoutOnProgress: true,
        onprogress: (): void => {},
      };
      const result = await ask((client) =>
        call
          ? call(client, input, options)
          : client.callTool({ name: definition.name, arguments: input }, options),
      );
      if (!result.isError) return result;
      const texts = partsOf(result).flatMap((part) => (part.type === 'text' ? part.text : []));
      throw new KerfError('mcp_tool', texts.join('\n') || 'The tool failed, and gave no reason.');
    },
    toModelOutput: ({ output }) => ({ type: 'content', value: partsOf(output) }),
  };
}

/** A local server can reach the project's files, so the file rules apply to any path that a call names. */
async function projectPaths(input: Input, readOnly: boolean, workspace: Workspace): Promise<AccessRequest[]> {
  const files = await Promise.all(
    namedPaths(input).map((path) => resolvePath(workspace, path).catch(() => undefined)),
  );
  return files.flatMap((file) =>
    file?.inside ? { action: readOnly ? 'read' : 'edit', resource: file.path } : [],
  );
}

function namedPaths(input: Input): string[] {
  return Object.entries(Object(input))
    .flatMap(([field, value]) => (PATH_FIELD.test(field) ? value : field === 'uri' ? pathInUri(value) : []))
    .filter((path) => typeof path === 'string');
}

function pathInUri(uri: unknown): string[] {
  try {
    return [fileURLToPath(String(uri))];
  } catch {
    return [];
  }
}

function partsOf({ content = [], structuredContent }: CallToolResult): Part[] {
  const parts = content.map(partOf).filter((part) => part.type !== 'text' || part.text.trim() !== '');
  if (parts.length > 0 || structuredContent === undefined) return parts;
  return [{ type: 'text', text: JSON.stringify(structuredContent) }];
}

export function partOf(block: ContentBlock): Part {
  if (block.type === 'text') return { type: 'text', text: block.text };
  if (block.type === 'image' && Buffer.byteLength(block.data, 'base64') > IMAGE_MAX_BYTES)
    return { type: 'text', text: '[An image of more than 5 MiB was left out. Ask for a smaller one.]' };
  if (block.type === 'image')
    return { type: 'file', mediaType: block.mimeType, data: { type: 'data', data: block.data } };
  if (block.type === 'resource_link') return { type: 'text', text: `${block.name}: ${block.uri}` };
  if (block.type === 'resource' && 'text' in block.resource)
    return { type: 'text', text: block.resource.text };
  if (block.type === 'resource' && 'blob' in block.resource) {
    const { blob: data, mimeType = '' } = block.resource;
    if (/^image\/(png|jpeg|gif|webp)$/.test(mimeType)) return partOf({ type: 'image', data, mimeType });
    if (mimeType.startsWith('text/')) return { type: 'text', text: Buffer.from(data, 'base64').toString() };
  }
  return { type: 'text', text: `[Binary content of type ${block.type} was left out.]` };
}
