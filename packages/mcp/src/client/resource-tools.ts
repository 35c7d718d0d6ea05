import type { CallToolResult } from '@modelcontextprotocol/client';
import type { Connection } from './connect.ts';
import type { ToolSource } from './remote-tool.ts';

/** A server's resources, as two more of its tools. The rules for that server then cover them too. */
export function resourceTools({ name, isLocal }: Connection): ToolSource[] {
  // What a local server reads for a URI may come from anywhere, so only its list is known to send nothing out.
  return [
    {
      definition: {
        name: 'list_resources',
        description: `List the resources and URI templates of ${name}.`,
        inputSchema: { type: 'object' },
        annotations: { readOnlyHint: true, openWorldHint: !isLocal },
      },
      async call(client, _, options): Promise<CallToolResult> {
        const [{ resources }, templates] = await Promise.all([
          client.listResources(undefined, options),
          // Many servers with resources have no handler for templates.
          client.listResourceTemplates(undefined, options).catch(() => undefined),
        ]);
        const lines = [
          ...resources,
          ...(templates?.resourceTemplates ?? []).map((each) => ({ ...each, uri: each.uriTemplate })),
        ].map(({ uri, name: title, description }) => [uri, title, description].filter(Boolean).join(' - '));
        return { content: [{ type: 'text', text: lines.join('\n') || 'There are no resources.' }] };
      },
    },
    {
      definition: {
        name: 'read_resource',
        description: `Read a resource of ${name}.`,
        inputSchema: { type: 'object', properties: { uri: { type: 'string' } }, required: ['uri'] },
        annotations: { readOnlyHint: true },
      },
      async call(client, { uri }, options): Promise<CallToolResult> {
        const { contents } = await client.readResource({ uri: String(uri) }, options);
        return { content: contents.map((resource) => ({ type: 'resource', resource })) };
      },
    },
  ];
}
