import type { ModelOutput } from '@kerf/sandbox/tools';
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';

/** What a model would read, with the typed result beside it. */
export function toolResult(output: unknown, view: ModelOutput | undefined): CallToolResult {
  const content = contentOf(view ?? ({ type: 'json', value: output ?? null } as ModelOutput));
  const images = new Set(content.flatMap((block) => (block.type === 'image' ? block.data : [])));
  // Some clients show the model the structured result, where an image would be a wall of base64.
  const fields = Object.entries(Object(output)).filter(([, value]) => !images.has(value as string));
  const isRecord = typeof output === 'object' && output !== null && !Array.isArray(output);
  return { content, structuredContent: isRecord ? Object.fromEntries(fields) : { result: output } };
}

function contentOf(view: ModelOutput): ContentBlock[] {
  if (view.type === 'execution-denied')
    return [{ type: 'text', text: view.reason ?? 'The call was refused.' }];
  if (view.type !== 'content')
    return [{ type: 'text', text: typeof view.value === 'string' ? view.value : JSON.stringify(view.value) }];
  return view.value.flatMap((part): ContentBlock[] => {
    if (part.type === 'text') return [{ type: 'text', text: part.text }];
    if (part.type !== 'file' || part.data.type !== 'data' || typeof part.data.data !== 'string') return [];
    return [{ type: 'image', mimeType: part.mediaType, data: part.data.data }];
  });
}
